// The workflow that keeps one pull request with corrections.
import type { ProgramName } from '../audit/runner/programs'
import { code } from '../support/words'
import { CHECKOUT } from './templates'

export const FIX_WORKFLOW_PATH = '.github/workflows/statefresh-fix.yml'

const SETUP_NODE = 'actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0'
const UPLOAD = 'actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0'
const DOWNLOAD = 'actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1'

/** Each version is one with which statefresh has been run. Copilot takes the workflow's own token, and needs no secret. */
const AGENTS: Record<ProgramName, { install: string; secret?: string }> = {
  claude: {
    install: '--allow-scripts=@anthropic-ai/claude-code @anthropic-ai/claude-code@2.1.358',
    secret: 'ANTHROPIC_API_KEY',
  },
  codex: { install: '@openai/codex@0.177.3', secret: 'CODEX_API_KEY' },
  gemini: { install: '@google/gemini-cli@0.72.0', secret: 'GEMINI_API_KEY' },
  copilot: { install: '@github/copilot@1.0.102' },
}

export function fixWorkflow(agent: ProgramName, actionRef: string): string {
  const { install, secret } = AGENTS[agent]
  const login = secret ? `${secret}: \${{ secrets.${secret} }}` : 'GITHUB_TOKEN: ${{ github.token }}'
  return `name: statefresh fix
on:
  schedule:
    - cron: '43 5 * * 1'
  workflow_dispatch:
permissions: {}
concurrency:
  group: statefresh-fix
jobs:
  # Runs the agent, and cannot write to the repository.
  agent:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pull-requests: read${secret ? '' : '\n      copilot-requests: write'}
    steps:
      - uses: ${CHECKOUT}
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ${SETUP_NODE}
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global ${install}
      - uses: ${actionRef}
        timeout-minutes: 50 # Less than the job's, so that the answers so far are still handed on.
        with:
          agent: ${agent}
          changes-file: \${{ runner.temp }}/statefresh/changes.json
          warn-only: true
        env:
          ${login}
      - uses: ${UPLOAD}
        if: \${{ !cancelled() }}
        with:
          name: statefresh-changes
          path: \${{ runner.temp }}/statefresh/changes.json
          if-no-files-found: ignore
          overwrite: true
          retention-days: 7

  # Runs no agent. It checks the changes again, and keeps the pull request.
  pull-request:
    needs: agent
    if: \${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: ${CHECKOUT}
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ${DOWNLOAD}
        with:
          pattern: statefresh-changes
          merge-multiple: true
          path: \${{ runner.temp }}/statefresh
      - uses: ${actionRef}
        with:
          pull-request: true
          changes-file: \${{ runner.temp }}/statefresh/changes.json
          warn-only: true
`
}

/** What only a person can do for that workflow. */
export function fixWorkflowSteps(agent: ProgramName): string[] {
  const { secret } = AGENTS[agent]
  return [
    ...(secret ? [`Store the agent's key as the secret ${code(secret)}: ${code(`gh secret set ${secret}`)}.`] : []),
    'Let the workflow open its pull request: on GitHub, under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
  ]
}
