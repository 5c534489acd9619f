import * as v from 'valibot'
import briefSchema from '../../../schemas/brief.json' with { type: 'json' }
import checkSchema from '../../../schemas/check.json' with { type: 'json' }
import mapSchema from '../../../schemas/map.json' with { type: 'json' }
import statusSchema from '../../../schemas/review-status.json' with { type: 'json' }
import { brief } from '../../check/brief'
import { check, withoutFetching } from '../../check/check'
import { mapDocs } from '../../map/map'
import { fromTypedPath, openProject, type Invocation } from '../../project/project'
import { reviewStatus } from '../../review/status'
import { StoreReader } from '../../review/store'
import { parseOptions } from '../../settings/options'
import { PROFILES } from '../../settings/schema'
import { Failure } from '../../support/failure'
import { isOutside } from '../../support/paths'
import { readJson } from '../../support/read-json'
import { code } from '../../support/words'

export interface Tool {
  name: string
  description: string
  input: v.GenericSchema
  output: { definitions?: object }
  /** The same function that the command of that name calls. */
  run: (invocation: Invocation, input: unknown) => Promise<object>
}

function tool<Input>(
  about: Pick<Tool, 'name' | 'description' | 'output'>,
  input: v.GenericSchema<unknown, Input>,
  run: (invocation: Invocation, input: Input) => Promise<object>,
): Tool {
  const refuse = (problem: string): Failure =>
    new Failure('invalid-settings', `The input ${problem}.`, "See the tool's input schema.")
  return {
    ...about,
    input,
    run: (invocation, given) => run(invocation, readJson(input, JSON.stringify(given ?? {}), refuse)),
  }
}

function optional<Value>(
  schema: v.GenericSchema<unknown, Value>,
  description: string,
): v.OptionalSchema<v.GenericSchema<unknown, Value>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)))
}

const Settings = v.strictObject({
  path: optional(v.union([v.string(), v.array(v.string())]), 'Files or globs to check. Default: discovered.'),
  profile: optional(v.picklist(['auto', ...PROFILES]), 'The layout to expect.'),
  base: optional(v.string(), 'The ref that the work will merge into; `none` measures HEAD.'),
})

async function withSettings(invocation: Invocation, settings: v.InferOutput<typeof Settings>): Promise<Invocation> {
  const given = parseOptions(settings, { describe: (name) => `The argument ${code(name)}` })
  if (given.path) {
    const { tree, repository } = await openProject(invocation)
    const stray = given.path.find((typed) =>
      isOutside(tree.realPathOf(fromTypedPath(tree.root, repository.prefix, typed))),
    )
    if (stray !== undefined) {
      throw new Failure('no-such-file', `The path ${code(stray)} is outside the repository.`, 'Name a file inside it.')
    }
  }
  return withoutFetching({ ...invocation, given })
}

export const TOOLS: Tool[] = [
  tool(
    {
      name: 'check',
      description: 'Judge STATE.md against git: its verdict, measurements and findings.',
      output: checkSchema,
    },
    Settings,
    async (invocation, settings) => (await check(await withSettings(invocation, settings))).report,
  ),
  tool(
    {
      name: 'brief',
      description:
        'Call this before trusting STATE.md: how far behind it is, what landed since, and what it says that is false.',
      output: briefSchema,
    },
    Settings,
    async (invocation, settings) => (await brief(await withSettings(invocation, settings))).brief,
  ),
  tool(
    {
      name: 'map',
      description: 'For a docs tree: how many commits touched the files that its pages link since the pages changed.',
      output: mapSchema,
    },
    v.strictObject({
      dir: optional(v.string(), 'The docs tree. Default: docs.'),
      pages: optional(v.boolean(), 'Give the facts for each page too.'),
      explain: optional(v.string(), 'A page whose linked files and commits to list.'),
    }),
    async (invocation, request) => mapDocs(await openProject(invocation), request),
  ),
  tool(
    { name: 'review_status', description: 'The reviewed documents that need another look.', output: statusSchema },
    v.strictObject({
      all: optional(v.boolean(), 'List the fresh ones too.'),
      diff: optional(v.boolean(), 'Show what changed since each review.'),
    }),
    async (invocation, request) => {
      const project = await openProject(invocation)
      return reviewStatus(project, await StoreReader.open(project.tree), request)
    },
  ),
]
