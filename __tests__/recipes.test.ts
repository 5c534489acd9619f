import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { CLI, posixTest } from './helpers/cli'
import { cleanEnv, NOW, Repo } from './helpers/repo'
import { state } from './helpers/state'

function recipe(page: string, word: string) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```yaml\n([^]*?)^```/gm)].map(([, body]) => body)
  return parse(blocks.find((body) => body.includes(word)) ?? '')
}

test('the pre-commit hook names its stages, and the version that knows those names', () => {
  expect(parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'))).toMatchObject([
    { stages: ['pre-commit', 'pre-push', 'manual'], minimum_pre_commit_version: '3.2.0' },
  ])
})

test('the SARIF recipe may read its workflow run, and uploads nothing on unknown', () => {
  const { permissions, jobs } = recipe('docs/pull-requests.md', 'upload-sarif')
  const [, statefresh, upload] = jobs.statefresh.steps
  expect(permissions.actions).toBe('read')
  expect(upload.if).toContain(`steps.${statefresh.id}.outputs.verdict != 'unknown'`)
})

test('the SARIF recipe also analyses the default branch', () => {
  expect(recipe('docs/pull-requests.md', 'upload-sarif').on).toEqual({
    push: { branches: ['main'] },
    pull_request: null,
  })
})

test('every install command allows what npm 12 would refuse', () => {
  const { stdout } = spawnSync('git', ['grep', '-ho', 'npm install --global [^`]*', 'README.md', 'docs', 'src'], {
    encoding: 'utf8',
  })
  const commandsWith = (word: string) => stdout.split('\n').filter((command) => command.includes(word))
  for (const [word, flag] of [
    ['/statefresh', '--allow-git=root'],
    ['claude-code', '--allow-scripts=@anthropic-ai/claude-code'],
  ]) {
    expect(new Set(commandsWith(word).map((command) => command.includes(flag)))).toEqual(new Set([true]))
  }
})

posixTest('the GitLab recipe is strict on the default branch, and measures a fork on its target', () => {
  const script = (recipe('docs/recipes.md', '.gitlab-ci.yml').statefresh.script as string[])
    .slice(1)
    .join('\n')
    .replaceAll('node /tmp/statefresh/dist/cli.js check', `"${process.execPath}" "${CLI}" check --now ${NOW}`)
  const runJob = ({ root }: Repo, env: object) =>
    spawnSync('sh', ['-ec', script], { cwd: root, env: { ...cleanEnv, ...env }, encoding: 'utf8' })

  const target = Repo.with({ 'STATE.md': state() })
  const checkout = target.clone().clone().branch('topic').advance(1)
  target.advance(150)
  expect(runJob(target, {}).status).toBe(1)

  checkout.git('config', `url.${target.url}.insteadOf`, 'file://gitlab-ci-token:token@server/acme/shop.git')
  const mergeRequest = runJob(checkout, {
    CI_SERVER_PROTOCOL: 'file',
    CI_SERVER_FQDN: 'server',
    CI_JOB_TOKEN: 'token',
    CI_MERGE_REQUEST_PROJECT_PATH: 'acme/shop',
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
  })
  expect(mergeRequest).toMatchObject({ status: 0, stdout: expect.stringContaining('150 commits') })
})
