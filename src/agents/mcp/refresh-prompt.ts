import type { Prompt } from '@modelcontextprotocol/sdk/types.js'
import { brief } from '../../check/brief'
import { explainFiles } from '../../check/explain'
import type { Invocation } from '../../project/project'
import { refreshOrder } from '../../render/refresh-prompt'
import { withSettings } from './tool'

export const REFRESH: Prompt = {
  name: 'refresh',
  description: 'Bring the state file up to date, starting from the evidence in git.',
  arguments: [{ name: 'path', description: 'The file to refresh. Default: all that are found.' }],
}

export async function refreshPrompt(plain: Invocation, path: string | undefined): Promise<string> {
  const narrowed = await withSettings(plain, { path })
  const invocation = { ...narrowed, given: { ...narrowed.given, detect: true } }
  const [briefed, { explained }] = await Promise.all([brief(invocation), explainFiles(invocation)])
  return refreshOrder(briefed.brief, explained)
}
