import type { Prompt } from '@modelcontextprotocol/sdk/types.js'
import { brief } from '../../explain/brief'
import { explainOutcome } from '../../explain/explain'
import type { Invocation } from '../../repository/project/project'
import { refreshOrder } from '../../render/refresh-prompt'
import { withSettings } from './tool'

export const REFRESH: Prompt = {
  name: 'refresh',
  description: 'Bring the state file up to date, starting from the evidence in git.',
  arguments: [{ name: 'path', description: 'The file to refresh. Default: all that are found.' }],
}

export async function refreshPrompt(plain: Invocation, path: string | undefined): Promise<string> {
  const briefed = await brief(await withSettings(plain, { path }))
  return refreshOrder(briefed.brief, await explainOutcome(briefed))
}
