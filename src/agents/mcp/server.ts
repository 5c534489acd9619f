import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { toJsonSchema } from '@valibot/to-json-schema'
import type { Readable, Writable } from 'node:stream'
import failureSchema from '../../../schemas/failure.json' with { type: 'json' }
import { failureDocument } from '../../check/build-report'
import type { Invocation } from '../../project/project'
import { inertJson } from '../../render/escape'
import { toFailure } from '../../support/failure'
import { VERSION } from '../../support/version'
import * as sdk from './sdk'
import { TOOLS, type Tool } from './tools'

/** `invoke` is called for each request, because the present moves on while the server runs. */
export async function serve(invoke: () => Invocation, stdin: Readable, stdout: Writable): Promise<void> {
  // The lower-level server takes the published JSON Schemas as they are; the higher one would want them rewritten in Zod.
  const { server } = new sdk.McpServer({ name: 'statefresh', version: VERSION }, { capabilities: { tools: {} } })
  server.setRequestHandler(sdk.ListToolsRequestSchema, () => ({ tools: TOOLS.map(describe) }))
  server.setRequestHandler(sdk.CallToolRequestSchema, async ({ params }) => {
    const tool = TOOLS.find(({ name }) => name === params.name)
    if (!tool) throw new sdk.McpError(sdk.ErrorCode.InvalidParams, `There is no tool named ${params.name}.`)
    try {
      return resultOf(await tool.run(invoke(), params.arguments))
    } catch (error) {
      return { ...resultOf(failureDocument(tool.name.replace('_', '-'), toFailure(error))), isError: true }
    }
  })
  await server.connect(new sdk.StdioServerTransport(stdin, stdout))
}

function describe({ name, description, input, output: { definitions, ...result } }: Tool): object {
  return {
    name,
    description,
    inputSchema: toJsonSchema(input),
    outputSchema: {
      type: 'object',
      definitions,
      anyOf: [result, failureSchema].map((schema) => ({ ...schema, $schema: undefined })),
    },
    annotations: { readOnlyHint: true, openWorldHint: false },
  }
}

function resultOf(document: object): CallToolResult {
  return { content: [{ type: 'text', text: inertJson(document, 0) }], structuredContent: { ...document } }
}
