// What a path says about its file, before anything is read.
import { isAtOrUnder } from '../../support/paths'

/**
 * Where each kind of file lies. A pattern counts from any folder, or from the root if it starts with `/`.
 * The names of state files may be in any letter case.
 */
const PLACES = {
  /** State files, whatever they say. */
  defaultState: ['/STATE.md', '/.planning/STATE.md', '/.planning/workstreams/*/STATE.md'],
  /** State files, if they read like one. */
  otherState: ['STATE.md', '{project,current,session}{_,-}state.md', 'active{,_,-}context.md', 'state/current.md'],
  /** What the main agents load without being asked. Every rule applies to these. */
  alwaysLoaded: [
    '{CLAUDE,CLAUDE.local,AGENTS,AGENTS.override,GEMINI}.md',
    '.claude/rules/**/*.md',
    '.cursor/rules/**/*.mdc',
    '.github/copilot-instructions.md',
    '.github/instructions/**/*.instructions.md',
  ],
  /** The same for other agents. From here on, only a file's claims are checked. */
  otherAgents: [
    '{AGENT,CRUSH,QWEN,WARP}.md',
    '.{cursor,cline,windsurf,roo}rules',
    '.{agents,augment,devin,kilo,roo,windsurf}/rules/**/*.md',
    '.roo/rules-*/**/*.md',
    '.kiro/steering/*.md',
    '.{clinerules,junie}/*.md',
    '/HANDOFF.md',
    '/memory-bank/*.md',
  ],
  /** Skills, subagents, commands, prompts and workflows. */
  onDemand: [
    '.{agents,claude,cline,codex,cursor,devin,gemini,github,kiro,opencode,windsurf}/skills/**/SKILL.md',
    '.opencode/skill/**/SKILL.md',
    '.{agents,claude,codex,cursor,gemini,github,opencode}/{agent,agents,command,commands,prompts}/**/*.md',
    '.{agents,clinerules}/workflows/**/*.md',
  ],
  /** The same in a Claude Code plugin. These count from the plugin's folder. */
  inPlugin: ['/skills/**/SKILL.md', '/{agents,commands}/**/*.md'],
}

export const DEFAULT_PLACES = PLACES.defaultState.map((pattern) => pattern.slice(1))
export const isInDefaultPlace = matcher(PLACES.defaultState, 'i')
export const hasStateFileName = matcher(PLACES.otherState, 'i')
export const isNamedState = matcher(['STATE.md'], 'i')
export const isAlwaysLoaded = matcher(PLACES.alwaysLoaded)
export const isLoadedOnDemand = matcher(PLACES.onDemand)
export const isLoadedFromPlugin = matcher(PLACES.inPlugin)
export const isInstructionFile = matcher([...PLACES.alwaysLoaded, ...PLACES.otherAgents, ...PLACES.onDemand])

const AGENT_FOLDERS = [...PLACES.alwaysLoaded, ...PLACES.otherAgents, ...PLACES.onDemand].flatMap(
  (pattern) => /^\.[^/]+\//.exec(pattern)?.[0] ?? [],
)
const AGENT_FOLDER_OR_FILE_NAME = new RegExp(`(?:${toRegExp(AGENT_FOLDERS)}).*|/?[^/]*$`)

/** The folder that a file gives instructions for: its own, or the one that holds its agent's folder, such as `.claude/`. */
export function homeFolder(path: string): string {
  return path.replace(AGENT_FOLDER_OR_FILE_NAME, '') || '.'
}

/** Whether the instructions in `file` apply to `path`. Those of a nested file apply only within its folder. */
export function isInScopeOf(file: string, path: string): boolean {
  return !isInstructionFile(file) || homeFolder(file) === '.' || isAtOrUnder(path, homeFolder(file))
}

export function isTemplate(path: string): boolean {
  return /(?:^|[/._-])(?:templates?|examples?|samples?|fixtures?|node_modules)[/._-]/i.test(path)
}

/** Whether the path names a template, an archive or vendored code, none of which describes the project as it is. */
export function isSetAside(path: string): boolean {
  // `packages/template-engine` is no template.
  const rest = path.replace(/(?:^|\/)(?:packages|services|apps|crates|libs)\/\w+-[\w-]+(?=\/)/, '')
  return (
    isTemplate(rest) || /(?:^|[/._-])(?:archived?s?|backups?|vendor(?:ed)?|third[_-]?party|testdata)[/._-]/i.test(rest)
  )
}

/** One regular expression for all the patterns, since every tracked path is tested, and the status line should load no glob library. */
function matcher(patterns: string[], flags = ''): (path: string) => boolean {
  const expression = new RegExp(`(?:${toRegExp(patterns)})$`, flags)
  return (path) => expression.test(path)
}

function toRegExp(patterns: string[]): string {
  const tokens: Record<string, string> = { '**/': '(?:.+/)?', '*': '[^/]+', '.': '\\.', '{': '(?:', ',': '|', '}': ')' }
  const sources = patterns.map((pattern) => pattern.replace(/\*\*\/|[*.{,}]/g, (token) => tokens[token] ?? token))
  return sources.map((source) => (source.startsWith('/') ? `^${source.slice(1)}` : `(?:^|/)${source}`)).join('|')
}
