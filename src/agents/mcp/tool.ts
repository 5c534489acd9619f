import * as v from 'valibot'
import { withoutFetching } from '../../check/check'
import { fromTypedPath, openProject, type Invocation } from '../../repository/project/project'
import { parseOptions } from '../../settings/options'
import { PROFILES } from '../../settings/schema'
import { Failure } from '../../support/failure'
import { isOutside } from '../../support/paths'
import { described, readJson } from '../../support/read-json'
import { code } from '../../support/words'
import { cutToFit, HOW_TO_GET_THE_REST } from './reply'

interface ToolDefinition<Input> {
  name: string
  description: string
  input: v.GenericSchema<unknown, Input> & { entries: v.ObjectEntries }
  output: { definitions?: object }
  /** Whether it changes files. */
  writes?: boolean
  /** The same function that the command of that name calls. */
  run: (invocation: Invocation, input: Input & { full?: boolean }) => Promise<object>
}

export interface Tool extends Omit<ToolDefinition<unknown>, 'run'> {
  run: (invocation: Invocation, given: unknown) => Promise<object>
}

const FULL = optional(v.boolean(), 'Return the whole JSON, however large. Default: at most 10 KB, false lines first.')

/** The tool, made to refuse any input that does not fit its schema, and to keep its reply small unless `full` is set. */
export function tool<Input>({ input: { entries }, run, ...about }: ToolDefinition<Input>): Tool {
  const input = v.strictObject({ ...entries, full: FULL })
  const refuse = (problem: string): Failure =>
    new Failure('invalid-settings', `The input ${problem}.`, "See the tool's input schema.")
  return {
    ...about,
    input,
    async run(invocation, given): Promise<object> {
      const request = readJson(input, JSON.stringify(given ?? {}), refuse)
      const document = await run(invocation, request as Input & typeof request)
      const hasWritten = 'dry_run' in document && document.dry_run === false
      return request.full ? document : cutToFit(document, HOW_TO_GET_THE_REST[hasWritten ? 'written' : 'read'])
    },
  }
}

export function optional<Value>(
  schema: v.GenericSchema<unknown, Value>,
  description: string,
): v.OptionalSchema<v.GenericSchema<unknown, Value>, undefined> {
  return v.optional(described(schema, description))
}

export const SettingsInput = v.strictObject({
  path: optional(v.union([v.string(), v.array(v.string())]), 'Files or globs to check. Default: discovered.'),
  profile: optional(v.picklist(['auto', ...PROFILES]), 'The layout to expect.'),
  base: optional(v.string(), 'The ref that the work will merge into; `none` measures HEAD.'),
})

export async function withSettings(
  invocation: Invocation,
  settings: v.InferOutput<typeof SettingsInput>,
): Promise<Invocation> {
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
