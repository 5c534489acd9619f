import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { openCache } from '../repository/cache/cache'
import { gitFoldersOf, stateFilesIn } from '../repository/cache/git-folders'
import { areUnchanged, Inputs, type Signatures } from '../repository/cache/inputs'
import type { Invocation } from '../repository/project/project'
import type { StatuslineFacts } from '../render/statusline'
import { NO_CACHE } from '../support/cache'
import { unlessItThrows } from '../support/failure'
import { nearestCheckout } from '../support/paths'

interface Entry {
  facts: StatuslineFacts
  inputs: Signatures
}

/**
 * Gives the last answer again, without starting git, while the files that decided it are unchanged.
 * The facts count commits and not days, so the date is not among the inputs.
 */
export async function statuslineFacts(invocation: Invocation, stampOnly: boolean): Promise<StatuslineFacts> {
  const directory = unlessItThrows(() => realpathSync.native(invocation.directory))
  const root = directory && nearestCheckout(directory)
  const folders = root ? gitFoldersOf(root) : undefined
  const cache = root ? openCache(root, invocation.env) : NO_CACHE
  const key = [directory, root, folders, stampOnly]
  const last = cache.get('statusline', key) as Entry | undefined
  if (last && areUnchanged(last.inputs)) return last.facts

  const inputs = new Inputs()
  if (root && folders) for (const file of [...stateFilesIn(folders), join(root, '.gitattributes')]) inputs.add(file)
  const facts = await (await import('./statusline-facts')).measureFacts({ ...invocation, inputs }, stampOnly)
  const signatures = inputs.list()
  if (signatures) cache.set('statusline', key, { facts, inputs: signatures } satisfies Entry)
  cache.save()
  return facts
}
