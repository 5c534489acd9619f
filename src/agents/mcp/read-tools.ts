import * as v from 'valibot'
import orderSchema from '../../../schemas/audit-order.json' with { type: 'json' }
import briefSchema from '../../../schemas/brief.json' with { type: 'json' }
import checkSchema from '../../../schemas/check.json' with { type: 'json' }
import explainSchema from '../../../schemas/explain.json' with { type: 'json' }
import mapSchema from '../../../schemas/map.json' with { type: 'json' }
import statusSchema from '../../../schemas/review-status.json' with { type: 'json' }
import { nextPrompt } from '../../audit/prompt'
import { openAuditSession } from '../../audit/session'
import { brief } from '../../explain/brief'
import { check } from '../../check/check'
import { explainFiles } from '../../explain/explain'
import { mapDocs } from '../../map/map'
import { openProject } from '../../repository/project/project'
import { NOTHING_TO_AUDIT } from '../../render/audit'
import { reviewStatus } from '../../review/status'
import { StoreReader } from '../../review/store'
import { auditPart } from './audit-parts'
import { optional, SettingsInput, tool, withSettings, type Tool } from './tool'

export const READ_TOOLS: Tool[] = [
  tool({
    name: 'check',
    description: 'Judge STATE.md against git: its verdict, measurements and findings.',
    output: checkSchema,
    input: SettingsInput,
    run: async (invocation, settings) => (await check(await withSettings(invocation, settings))).report,
  }),
  tool({
    name: 'brief',
    description:
      'Call this before trusting STATE.md: how far behind it is, what landed since, and what it says that is false.',
    output: briefSchema,
    input: SettingsInput,
    run: async (invocation, settings) => (await brief(await withSettings(invocation, settings))).brief,
  }),
  tool({
    name: 'explain',
    description:
      'Each statement of the state and instruction files: its age, whether it is false or suspect, and the evidence.',
    output: explainSchema,
    input: SettingsInput,
    run: async (invocation, settings) => (await explainFiles(await withSettings(invocation, settings))).explained,
  }),
  tool({
    name: 'audit',
    description:
      'The statements that wait for an audit, and how to answer. Give the answers to `audit_record`, or to `statefresh audit --answers`.',
    output: orderSchema,
    input: v.strictObject({
      path: SettingsInput.entries.path,
      all: optional(v.boolean(), 'Ask about every statement again.'),
      part: optional(
        v.pipe(v.number(), v.integer(), v.minValue(1)),
        'Which part of the prompt, where there are several.',
      ),
    }),
    async run(invocation, { path, full, ...request }) {
      const session = await openAuditSession(await withSettings(invocation, { path }))
      if (!full) return auditPart(session, request)
      const { order, text } = await nextPrompt(session, request)
      return { ...order, instructions: text ?? NOTHING_TO_AUDIT }
    },
  }),
  tool({
    name: 'map',
    description: 'For a docs tree: how many commits touched the files that its pages link since the pages changed.',
    output: mapSchema,
    input: v.strictObject({
      dir: optional(v.string(), 'The docs tree. Default: docs.'),
      pages: optional(v.boolean(), 'Also show the figures for each page.'),
      explain: optional(v.string(), 'A page whose linked files and commits to list.'),
    }),
    run: async (invocation, request) => mapDocs(await openProject(invocation), request),
  }),
  tool({
    name: 'review_status',
    description: 'The reviewed documents that need another look.',
    output: statusSchema,
    input: v.strictObject({
      all: optional(v.boolean(), 'Also list the reviews that are up to date.'),
      diff: optional(v.boolean(), 'Show what changed since each review.'),
    }),
    async run(invocation, request) {
      const project = await openProject(invocation)
      return reviewStatus(project, await StoreReader.open(project.tree), request)
    },
  }),
]
