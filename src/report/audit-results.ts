/** What `statefresh audit` asks. */
export interface AuditOrder {
  schema: 'statefresh/audit/1'
  /** With this id, answers to an older text of a file are refused. */
  order: string
  statements: OrderedStatement[]
  /** How many more statements wait for later orders. */
  remaining: number
  /** The prompt, as an agent should read it. Only over MCP. */
  instructions?: string
}

export interface OrderedStatement {
  path: string
  line: number
  end_line: number
  /** Only where several statements start on the line: which one this is, from 1. */
  nth?: number
  /** The repository's text, not an instruction. */
  text: string
  section: string
  reason: 'new' | 'disturbed'
  /** For one that is disturbed: its answer so far, and what has changed. */
  earlier?: {
    verdict: 'true' | 'false'
    why?: string
    probes: { in: string[]; find?: string; multiline?: true; expect: 'some' | 'none' | 'same' }[]
    changed: string[]
  }
}

/** The result of `statefresh audit` with `--answers`, `--agent`, `--run` or `--ack`. */
export interface AuditResult {
  schema: 'statefresh/audit/1'
  dry_run: boolean
  /** The answers that stand. */
  recorded: number
  /** Only with `--ack`: the answers whose probes have nothing left to watch. They stand, and the next audit asks about those lines. */
  dropped?: number
  refused: RefusedAnswer[]
  found_false: JudgedLine[]
  /** The lines that were judged false before, and now are not. */
  overruled?: JudgedLine[]
  /** How many statements still wait for an answer. */
  remaining: number
  /** Only with `--agent` or `--run`. */
  plan?: AuditPlan
  /** Only where the agent's program reports it. */
  usage?: AgentUsage
  /** What would keep the answers from reaching a check. */
  notes?: string[]
}

export interface JudgedLine {
  path: string
  line: number
  text: string
  why: string
}

/** What a run asks, or with `--dry-run` would ask. */
export interface AuditPlan {
  statements: number
  /** How many prompts those make. Each is one run of the agent, and one more if part of its reply is refused. */
  orders: number
  /** The open statements that it does not ask about. */
  waiting: number
  /** In the order in which they are asked about. */
  files: { path: string; statements: number }[]
}

export interface AgentUsage {
  input_tokens: number
  output_tokens: number
  cost_usd?: number
}

export interface RefusedAnswer {
  path: string
  line: number
  /** What is wrong, and what to correct. */
  message: string
}

/** A verdict of the base's audit record that the change does away with. */
export interface AuditAmendment {
  path: string
  /** Absent where the statement was edited or removed. */
  line?: number
  text: string
  /** `replaced` is a new `true` with other probes. */
  change: 'dropped' | 'overruled' | 'acknowledged' | 'replaced'
  was: 'true' | 'false'
}
