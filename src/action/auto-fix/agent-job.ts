// The job that runs the agent. It writes only `changes-file`, so its token needs no permission to write.
import { info } from '@actions/core'
import { readRecords } from '../../audit/record/read'
import { namedProgram, totalOf } from '../../audit/runner/programs'
import { AGENT_DEFAULTS, untilInterrupted } from '../../audit/runner/request'
import { Secrets } from '../../audit/secrets'
import { fixWithAgent, type FixRequest } from '../../fix/agent-fix'
import { changesFileOf, type ChangeSet } from '../../fix/changes/change-set'
import { proposedCorrections } from '../../fix/changes/proposed-edits'
import { rebuild } from '../../fix/changes/rebuild'
import { logSafe } from '../../render/escape'
import { openProject } from '../../repository/project/project'
import { snapshotOf } from '../../repository/snapshot/on-disk'
import { collectFailure, type Failure } from '../../support/failure'
import { plural, printable } from '../../support/words'
import { writeNamedFile } from '../publish'
import { readBranch, sourcesOf, withCheckout, type Workplace } from './branch'
import type { AgentJob } from './inputs'
import type { AutoFixOutcome } from './outcome'
import { askingFor, listPulls } from './pulls'

export async function runAgentJob(place: Workplace, job: AgentJob): Promise<AutoFixOutcome> {
  // Without the list, the branch still holds what has been paid for, and the other job drops what was declined.
  const problems: Failure[] = []
  const listing = askingFor(
    'pull-requests: read',
    'Closed pull requests could not be read',
    listPulls(place.github, 'all'),
  )
  const state = await readBranch(place, (await collectFailure(problems, listing)) ?? [])
  const changes: ChangeSet = { base: state.base, edits: [], records: [], usage: state.pending?.usage }
  if (state.hold !== undefined) {
    await writeNamedFile(job.changesFile, changesFileOf(changes))
    return { message: `${state.hold} No agent was run.`, isNotice: true, problems }
  }

  return withCheckout(place, state.base, async (session) => {
    const { invocation } = session
    const { corrections, isDeclined } = await rebuild(session, await sourcesOf(session, state))
    changes.edits.push(...corrections.map(({ proposed }) => proposed))
    const onWritten: FixRequest['onWritten'] = ({ made, recording, usage }) => {
      changes.edits.push(...proposedCorrections(made, recording))
      changes.usage = totalOf([changes.usage, usage].filter((each) => each !== undefined))
    }
    try {
      const { plan } = await untilInterrupted(async (interruption) =>
        fixWithAgent(invocation, { ...(await requestFor(place, job)), interruption, isDeclined, onWritten }),
      )
      const asked = `The agent was asked about ${plural(plan?.statements ?? 0, 'statement')}.`
      return { message: `${asked} \`changes-file\` holds ${plural(changes.edits.length, 'edit')}.`, problems }
    } finally {
      // Also after a failure, so that no answer is paid for twice.
      const records = await readRecords(snapshotOf((await openProject(invocation)).tree))
      await writeNamedFile(job.changesFile, changesFileOf({ ...changes, records }))
    }
  })
}

async function requestFor(
  { invocation, project }: Workplace,
  { agent, model, limit = AGENT_DEFAULTS.limit }: AgentJob,
): Promise<Omit<FixRequest, 'interruption'>> {
  return {
    ...AGENT_DEFAULTS,
    program: namedProgram(agent, { model }),
    limit: limit === 'off' ? Infinity : limit,
    dryRun: false,
    // Ignored files are only in the workflow's own checkout, where an agent that leaves its copy would find them.
    secrets: await Secrets.of(project, invocation.env),
    tell: (progress) => info(logSafe(printable(progress))),
  }
}
