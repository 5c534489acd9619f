import { claude } from './claude'
import { codex } from './codex'
import { copilot } from './copilot'
import { cursor } from './cursor'
import { gemini } from './gemini'
import type { Agent, Host } from './host'

export const HOSTS: Record<Agent, Host> = { claude, codex, gemini, copilot, cursor }
