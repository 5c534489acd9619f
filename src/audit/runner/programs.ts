// The agents' programs that can be held to reading, and how each is started.
import { parse } from 'jsonc-parser'
import * as v from 'valibot'
import type { AgentUsage } from '../../report/audit-results'
import { sum } from '../../support/collections'
import { namedFileText } from '../../support/named-file'
import { splitLines } from '../../support/text'
import { GOOGLE_CLOUD } from './variables'

/** A program that reads a prompt on standard input, and prints its reply. */
export interface AgentProgram {
  /** Without `args`, it is the user's own line for the shell. */
  command: string
  args?: (start: ProgramStart) => string[]
  /** The variables that it gets besides the system's. Without a list, it gets all. */
  variables?: string[]
  /** Takes the reply, and what it cost, out of what the program printed. */
  unwrap?: (output: string, start: ProgramStart) => { text?: string; usage?: AgentUsage }
  install?: string
  logIn?: string
}

export interface ProgramStart {
  /** The reply's JSON Schema. */
  schema: string
  /** The path of a file that belongs to this start alone, and has this content. */
  file: (name: string, content?: string) => string
}

const count = v.fallback(v.number(), 0)

const ClaudeResult = v.object({
  type: v.literal('result'),
  result: v.optional(v.string()),
  structured_output: v.optional(v.unknown()),
  total_cost_usd: v.optional(v.number()),
  usage: v.object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  }),
})

const claude: AgentProgram = {
  command: 'claude',
  args: ({ schema }) => [
    ...['-p', '--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--strict-mcp-config'],
    ...['--setting-sources', 'user', '--settings', '{"disableAllHooks":true}'],
    ...['--no-session-persistence', '--output-format', 'json', '--json-schema', schema],
  ],
  variables: [
    ...['ANTHROPIC_*', 'CLAUDE_*', 'API_TIMEOUT_MS', 'MAX_THINKING_TOKENS', 'DISABLE_*'],
    ...['AWS_*', 'AZURE_*', ...GOOGLE_CLOUD, 'CLOUD_ML_REGION', 'VERTEX_REGION_*'],
  ],
  unwrap(output) {
    // With `verbose` in the user's settings, it prints a list of events.
    const [last] = matching(ClaudeResult, [jsonIn(output)].flat())
    if (!last) return {}
    const { result, structured_output: reply, total_cost_usd: cost, usage } = last
    const input = usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens
    return {
      text: reply ? JSON.stringify(reply) : result,
      usage: { input_tokens: input, output_tokens: usage.output_tokens, cost_usd: cost },
    }
  },
  install:
    'Install it with `npm install --global --allow-scripts=@anthropic-ai/claude-code @anthropic-ai/claude-code`.',
  logIn: 'Start `claude` and log in, or set `ANTHROPIC_API_KEY`.',
}

const CodexMessage = v.object({ item: v.object({ type: v.literal('agent_message'), text: v.string() }) })
const CodexUsage = v.object({ usage: v.object({ input_tokens: count, output_tokens: count }) })

const codex: AgentProgram = {
  command: 'codex',
  args: ({ schema, file }) => [
    ...['exec', '-s', 'read-only', '--ephemeral', '--disable', 'hooks', '--ignore-rules', '--skip-git-repo-check'],
    ...['-c', 'project_doc_max_bytes=0', '--json', '--output-schema', file('schema.json', schema), '-'],
  ],
  variables: ['OPENAI_*', 'CODEX_*', 'AZURE_OPENAI_*'],
  unwrap(output) {
    const events = splitLines(output).map(jsonIn)
    return { text: matching(CodexMessage, events).at(-1)?.item.text, usage: matching(CodexUsage, events).at(-1)?.usage }
  },
  install: 'Install it with `npm install --global @openai/codex`.',
  logIn: 'Run `codex login`, or set `CODEX_API_KEY`.',
}

// Its plan mode can still write.
const GEMINI_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 900

[[rule]]
toolName = ["read_file", "list_directory", "grep_search", "glob"]
decision = "allow"
priority = 999
`

const GeminiResult = v.object({
  response: v.string(),
  stats: v.optional(
    v.object({ models: v.record(v.string(), v.object({ tokens: v.object({ prompt: count, total: count }) })) }),
  ),
})

const gemini: AgentProgram = {
  command: 'gemini',
  args: ({ file }) => ['--skip-trust', '--policy', file('policy.toml', GEMINI_POLICY), '-o', 'json'],
  variables: ['GEMINI_*', ...GOOGLE_CLOUD],
  unwrap(output) {
    const [{ response, stats } = {}] = matching(GeminiResult, [jsonIn(output)])
    const models = Object.values(stats?.models ?? {})
    return {
      text: response,
      usage: totalOf(
        models.map(({ tokens }) => ({ input_tokens: tokens.prompt, output_tokens: tokens.total - tokens.prompt })),
      ),
    }
  },
  install: 'Install it with `npm install --global @google/gemini-cli`.',
  logIn: 'Start `gemini` and log in, or set `GEMINI_API_KEY`.',
}

const CopilotUsage = v.object({
  modelMetrics: v.record(v.string(), v.object({ usage: v.object({ inputTokens: count, outputTokens: count }) })),
})

const copilot: AgentProgram = {
  command: 'copilot',
  args: ({ file }) => [
    ...['-s', '--available-tools=view,grep,glob', '--disable-builtin-mcps', '--no-custom-instructions'],
    ...['--no-ask-user', '--usage-output-file', file('usage.json')],
  ],
  variables: ['COPILOT_*', 'GH_TOKEN', 'GITHUB_TOKEN', 'GH_HOST', 'GH_CONFIG_DIR'],
  unwrap(_, { file }) {
    const [report] = matching(CopilotUsage, [jsonIn(namedFileText(file('usage.json')) ?? '')])
    const models = Object.values(report?.modelMetrics ?? {})
    return {
      usage: totalOf(
        models.map(({ usage }) => ({ input_tokens: usage.inputTokens, output_tokens: usage.outputTokens })),
      ),
    }
  },
  install: 'Install it with `npm install --global @github/copilot`.',
  logIn: 'Run `copilot login`, or set `COPILOT_GITHUB_TOKEN`.',
}

export const PROGRAMS = { claude, codex, gemini, copilot }
export type ProgramName = keyof typeof PROGRAMS

/** `env` names further variables to pass. */
export function namedProgram(
  agent: ProgramName,
  { model, env = [] }: { model?: string; env?: string[] },
): AgentProgram {
  const { args, variables = [], ...program } = PROGRAMS[agent]
  const withModel = (start: ProgramStart): string[] => {
    const usual = args?.(start) ?? []
    // Codex takes its options after its subcommand.
    return model === undefined ? usual : usual.toSpliced(agent === 'codex' ? 1 : 0, 0, '--model', model)
  }
  return { ...program, args: withModel, variables: [...variables, ...env] }
}

/** Undefined where nothing was reported. */
export function totalOf(usages: AgentUsage[]): AgentUsage | undefined {
  if (usages.length === 0) return undefined
  const costs = usages.flatMap(({ cost_usd: cost }) => cost ?? [])
  return {
    input_tokens: sum(usages, (usage) => usage.input_tokens),
    output_tokens: sum(usages, (usage) => usage.output_tokens),
    cost_usd: costs.length > 0 ? Number(sum(costs, (cost) => cost).toFixed(4)) : undefined,
  }
}

/** Some programs print a notice first. */
function jsonIn(output: string): unknown {
  return parse(output.slice(Math.max(0, output.search(/^(?:\{|\[\{)/m))))
}

function matching<Value>(schema: v.GenericSchema<unknown, Value>, values: unknown[]): Value[] {
  return values.map((value) => v.safeParse(schema, value)).flatMap(({ success, output }) => (success ? [output] : []))
}
