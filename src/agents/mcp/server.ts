import type { GetPromptResult, Prompt } from '@modelcontextprotocol/sdk/types.js'
import { toJsonSchema } from '@valibot/to-json-schema'
import type { Readable, Writable } from 'node:stream'
import failureSchema from '../../../schemas/failure.json' with { type: 'json' }
import { failureDocument } from '../../check/build-report'
import type { Invocation } from '../../repository/project/project'
import { toFailure } from '../../support/failure'
import { VERSION } from '../../support/version'
import { brief } from '../../explain/brief'
import { explainOutcome } from '../../explain/explain'
import { renderRefreshPrompt } from '../../render/explain-prompt'
import { READ_TOOLS } from './read-tools'
import { CUT_SCHEMA, cutToFit, resultOf } from './reply'
import * as sdk from './sdk'
import { withSettings, type Tool } from './tool'
import { AUDIT_RECORD, WRITE_TOOLS } from './write-tools'

const SERVER_INFO = { name: 'statefresh', version: VERSION }

const REFRESH: Prompt = {
  name: 'refresh',
  description: 'Bring the state file up to date, starting from the evidence in git.',
  arguments: [{ name: 'path', description: 'The file to refresh. Default: all that are found.' }],
}

export interface Permissions {
  allowWrite: boolean
  allowAudit: boolean
}

/** `invoke` is called for each request, so that each gets the current time. */
export async function serve(
  invoke: () => Invocation,
  stdin: Readable,
  stdout: Writable,
  { allowWrite, allowAudit }: Permissions,
): Promise<void> {
  const tools = [...READ_TOOLS, ...(allowWrite ? WRITE_TOOLS : allowAudit ? [AUDIT_RECORD] : [])]
  // The lower-level server takes the published JSON Schemas as they are; the higher one would want them rewritten in Zod.
  const { server } = new sdk.McpServer(SERVER_INFO, { capabilities: { tools: {}, prompts: {} } })
  server.setRequestHandler(sdk.ListToolsRequestSchema, () => ({ tools: tools.map(describe) }))
  server.setRequestHandler(sdk.CallToolRequestSchema, async ({ params }) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) throw new sdk.McpError(sdk.ErrorCode.InvalidParams, `There is no tool named ${params.name}.`)
    try {
      return resultOf(await tool.run(invoke(), params.arguments))
    } catch (error) {
      const failure = failureDocument(tool.name.replace('_', '-'), toFailure(error))
      return { ...resultOf(params.arguments?.full === true ? failure : cutToFit(failure)), isError: true }
    }
  })
  server.setRequestHandler(sdk.ListPromptsRequestSchema, () => ({ prompts: [REFRESH] }))
  server.setRequestHandler(sdk.GetPromptRequestSchema, async ({ params }): Promise<GetPromptResult> => {
    if (params.name !== REFRESH.name) {
      throw new sdk.McpError(sdk.ErrorCode.InvalidParams, `There is no prompt named ${params.name}.`)
    }
    const text = await refreshPrompt(invoke(), params.arguments?.path)
    return { messages: [{ role: 'user', content: { type: 'text', text } }] }
  })
  await server.connect(new sdk.StdioServerTransport(stdin, stdout))
}

/** For where another server offers the tools. A client would report a server that exits as failed. */
export function serveNothing(stdin: Readable, stdout: Writable): Promise<void> {
  return new sdk.McpServer(SERVER_INFO).connect(new sdk.StdioServerTransport(stdin, stdout))
}

function describe({ name, description, input, writes, output: { definitions, ...result } }: Tool): object {
  return {
    name,
    description,
    inputSchema: toJsonSchema(input, { ignoreActions: ['trim'] }),
    outputSchema: {
      type: 'object',
      definitions,
      properties: { cut: CUT_SCHEMA },
      anyOf: [result, failureSchema].map((schema) => ({ ...schema, $schema: undefined })),
    },
    annotations: { readOnlyHint: !writes, openWorldHint: false },
  }
}

async function refreshPrompt(plain: Invocation, path: string | undefined): Promise<string> {
  const briefed = await brief(await withSettings(plain, { path }))
  return renderRefreshPrompt(briefed.brief, await explainOutcome(briefed))
}
