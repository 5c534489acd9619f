import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type CallToolResult,
} from '@modelcontextprotocol/sdk/types.js'
import { toJsonSchema } from '@valibot/to-json-schema'
import failureSchema from '../../schemas/failure.json'
import { failureDocument } from '../check/failed'
import { spawnRunner } from '../git/spawn-runner'
import { inertJson } from '../render/escape'
import { toFailure } from '../support/failure'
import { VERSION } from '../support/version'
import { TOOLS, type Tool } from './tools'

export async function serve({ directory, now }: { directory: string; now?: Date }): Promise<void> {
  // The lower-level server takes the published JSON Schemas as they are; the higher one would want them rewritten in Zod.
  const { server } = new McpServer({ name: 'statefresh', version: VERSION }, { capabilities: { tools: {} } })
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS.map(describe) }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const tool = TOOLS.find(({ name }) => name === params.name)
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`)
    try {
      return resultOf(
        await tool.run({ runner: spawnRunner, directory, now: now ?? new Date(), given: {} }, params.arguments),
      )
    } catch (error) {
      return { ...resultOf(failureDocument(tool.name.replace('_', '-'), toFailure(error))), isError: true }
    }
  })
  await server.connect(new StdioServerTransport())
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
