import { resolve } from 'node:path'
import { PROGRAMS, type ProgramName } from '../../audit/runner/programs'
import { choice, limit as limitKind, toggle, type Kind, type Limit } from '../../settings/kinds'
import { parseValue } from '../../settings/options'
import { Failure } from '../../support/failure'
import { INPUTS, inputText, workspace } from '../inputs'

export interface AgentJob {
  kind: 'agent'
  agent: ProgramName
  model?: string
  limit?: Limit
  changesFile: string
}

export interface PullRequestJob {
  kind: 'pull-request'
  changesFile?: string
}

export type AutoFixJob = AgentJob | PullRequestJob

/** Undefined where the step only checks. */
export function readAutoFixJob(): AutoFixJob | undefined {
  const agent = optionalInput(choice(Object.keys(PROGRAMS) as ProgramName[]), 'agent')
  const keepsPullRequest = optionalInput(toggle, 'pull-request')
  const file = inputText('changes-file')
  const changesFile = file && resolve(workspace(), file)
  if (agent === undefined) {
    const stray = ['model', 'limit', ...(keepsPullRequest ? [] : ['changes-file'])].find(inputText)
    if (stray) throw misuse(`The input \`${stray}\` does nothing without \`agent\`.`)
    return keepsPullRequest ? { kind: 'pull-request', changesFile } : undefined
  }
  if (keepsPullRequest) {
    throw misuse('One step cannot have both `agent` and `pull-request`: the agent would run where the token can write.')
  }
  if (changesFile === undefined) throw misuse('The input `agent` needs `changes-file`, or its work would be lost.')
  return { kind: 'agent', agent, model: inputText('model'), limit: optionalInput(limitKind, 'limit'), changesFile }
}

function optionalInput<Value>(kind: Kind<Value>, name: string): Value | undefined {
  const text = inputText(name)
  return text === undefined ? undefined : parseValue(kind, text, name, INPUTS)
}

function misuse(message: string): Failure {
  return new Failure('invalid-settings', message, 'Use the two jobs that `statefresh init --auto-fix <agent>` writes.')
}
