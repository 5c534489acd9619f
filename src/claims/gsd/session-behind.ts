// The forms of `already-done` in which a GSD file says where to carry on, and the work has gone past that.
import { posix } from 'node:path'
import { phaseNamed } from '../../gsd/current-work'
import { isExecuted } from '../../gsd/phase'
import { normalPhaseId, PHASE_ID, phaseIdsIn } from '../../gsd/phase-id'
import { planningOf } from '../../gsd/planning'
import { frontMatterValue, readFrontMatter } from '../../markdown/front-matter'
import { sectionKey } from '../../markdown/sections'
import type { WorkTree } from '../../project/work-tree'
import { remember } from '../../support/collections'
import { isMarkdown } from '../../support/paths'
import { code } from '../../support/words'
import { defineForm, UNCHECKED, type CheckedFile, type Outcome } from '../claim'
import { fieldsNamed, movedOnTo, planningPaths, progressOf, summariesSince } from './phase-facts'

const PLAN_ID = new RegExp(String.raw`(?<![\w.-])(?!\d{4})(${PHASE_ID})-(\d{1,2})(?!\d|-\d)`)
const PHASE_FILE = new RegExp(String.raw`phases/(?:[A-Z]+-|phase-)?(${PHASE_ID})[^/\s]*/(\S*)`)

export const stoppedAt = defineForm({
  find: (file) =>
    fieldsNamed(file, 'Stopped at', 'Last action', 'Resume file').flatMap((field) => {
      const [, folderId, name = ''] = PHASE_FILE.exec(field.value) ?? []
      const [, planPhase, plan] = PLAN_ID.exec(field.value) ?? []
      const ids = new Set([...[folderId ?? planPhase ?? []].flat().map(normalPhaseId), ...phaseIdsIn(field.value)])
      const [id] = ids
      const isInput = /(?:CONTEXT|RESEARCH|SPEC|PLAN|continue-here)\.md/.test(name)
      const saysAllDone = /milestone|all phases|quick task/i.test(field.value)
      return id === undefined || ids.size > 1 || saysAllDone
        ? []
        : [{ ...field, id, plan: plan === undefined ? undefined : Number(plan), isInput }]
    }),

  async lookUp({ id, statement }, sources, file) {
    const planning = await planningOf(sources.tree, file)
    const phase = phaseNamed(planning, id)
    if (!phase) return undefined
    const [next, since] = await Promise.all([
      movedOnTo(phase, planning, statement, sources),
      summariesSince(phase, statement, sources),
    ])
    return { planning, phase, next, since }
  },

  judge({ plan, isInput }, facts): Outcome {
    if (!facts) return UNCHECKED
    const { planning, phase, next, since } = facts
    const own = phase.plans.find(({ number }) => number === plan)
    // Plans run in parallel, so a higher number may have finished first.
    const newer = since.find((summary) => summary !== own?.summary)
    const isUsedUp = isInput && (plan === undefined ? isExecuted(phase) : own?.summary !== undefined)
    // The last plan of a shipped phase is still where the work stopped, until something else begins.
    const isShippedPast =
      phase.isShipped && plan !== undefined && phase.plans.some(({ number = 0, summary }) => summary && number > plan)
    if (!next && newer === undefined && !isUsedUp && !isShippedPast) return UNCHECKED
    const { words, evidence } = progressOf(next ?? phase, planning)
    return {
      status: 'false',
      message: `The work has gone past this point: ${next || newer === undefined ? `phase ${(next ?? phase).id} ${words}` : `${code(posix.basename(newer))} came later`}.`,
      help: 'Say where the work stopped last, or remove the line.',
      evidence: next || newer === undefined ? evidence : [{ note: 'added after this was written', path: newer }],
      restsOn: planningPaths(planning),
    }
  },
})

export const todoDone = defineForm({
  find: ({ statements, settings }) =>
    settings.profile === 'gsd'
      ? statements
          .filter(
            ({ tense, kind, headings }) =>
              tense === 'planned' && kind !== 'heading' && /to-?dos?/i.test(headings.at(-1) ?? ''),
          )
          .map((statement) => ({ statement }))
      : [],

  lookUp: (_, { tree }, file) => remember(todosByFile, file, () => readTodos(tree, posix.dirname(file.realPath))),

  judge({ statement }, todos): Outcome {
    const said = sectionKey(statement.text)
    const named = todos.filter(
      ({ path, title }) =>
        statement.text.includes(posix.basename(path, '.md')) || (title.length > 11 && said.includes(title)),
    )
    const [todo] = named
    if (!todo || named.some(({ isDone }) => !isDone) || /\b(?:done|completed)\//.test(statement.text)) return UNCHECKED
    return {
      status: 'false',
      message: `This todo is listed as pending, but it has moved to ${code(posix.dirname(todo.path))}.`,
      help: 'Remove it from the list.',
      evidence: [{ note: 'done', path: todo.path }],
      restsOn: [todo.path],
    }
  },
})

interface Todo {
  path: string
  title: string
  isDone: boolean
}

const todosByFile = new WeakMap<CheckedFile, Promise<Todo[]>>()

function readTodos(tree: WorkTree, home: string): Promise<Todo[]> {
  const paths = ['pending', 'done', 'completed']
    .flatMap((folder) => tree.entries(posix.join(home, 'todos', folder)))
    .filter(isMarkdown)
  return Promise.all(
    paths.map(async (path) => {
      const title = frontMatterValue(readFrontMatter((await tree.tryReadText(path)) ?? ''), 'title')
      return {
        path,
        title: sectionKey(title ?? posix.basename(path, '.md').replace(/^[\d-]+/, '')),
        isDone: !path.includes('/pending/'),
      }
    }),
  )
}
