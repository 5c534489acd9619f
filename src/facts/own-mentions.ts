import type { Mention } from '../claims/mentions'
import type { Git } from '../git/git'
import { remoteUrls } from '../git/refs'

/** Leaves out the numbers that a link gives to another repository. */
export async function ownMentions<Kind extends Mention>(git: Git, mentions: Kind[]): Promise<Kind[]> {
  const urls = mentions.some(({ linkedRepository }) => linkedRepository) ? await remoteUrls(git) : []
  const isOwn = (name: string): boolean =>
    urls.some((url) =>
      url
        .toLowerCase()
        .replace(/(?:\.git)?\/?$/, '')
        .endsWith(name.toLowerCase()),
    )
  return mentions.filter(({ linkedRepository }) => linkedRepository === undefined || isOwn(linkedRepository))
}
