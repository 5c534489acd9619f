import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { rmSync } from 'node:fs'
import { openProject } from '../src/repository/project/project'
import { withFolders, type Snapshot } from '../src/repository/snapshot/snapshot'
import { Snapshots } from '../src/repository/snapshot/snapshots'
import { wordInSource } from '../src/repository/snapshot/source'
import { fuzzing } from './helpers/fuzz'
import { gitAccess, NOW, Repo } from './helpers/repo'

// `lib` and `lib/deep` are a file in some trees and a folder in others.
const FILES = [
  'a.js',
  'lib',
  'lib/a.js',
  'lib/deep',
  'lib/deep/A.js',
  'lib/deep/b.js',
  'lib.js',
  'web/lib/b.js',
  'z.js',
]
const PATHS = [...withFolders(FILES), 'never']
const WORDS = ['oak', 'elm']

type Tree = Record<string, string>

const text = fc.subarray(WORDS).map((words) => `${words.join(' ')}\n`)
const edit = fc.dictionary(fc.constantFrom(...FILES), fc.option(text, { freq: 3 }), { minKeys: 1, maxKeys: 4 })

/** A new file replaces whatever stands in its way, and `null` deletes one. */
function edited(tree: Tree, changes: Record<string, string | null>): Tree {
  return Object.entries(changes).reduce((files, [path, content]) => {
    const isInTheWay = (other: string) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`)
    const kept = Object.fromEntries(Object.entries(files).filter(([other]) => !isInTheWay(other)))
    return content === null ? kept : { ...kept, [path]: content }
  }, tree)
}

async function open({ root }: Repo) {
  return new Snapshots(await openProject({ ...gitAccess, directory: root, now: new Date(NOW), given: {} }))
}

async function answersOf(snapshot: Snapshot) {
  const about = async (path: string) => ({
    path,
    has: snapshot.has(path),
    isFolder: snapshot.isFolder(path),
    entries: snapshot.entries(path),
    named: (await snapshot.named(path.replace(/.*\//, ''))).toSorted(),
    text: await snapshot.read(path),
  })
  const search = async (word: string) => ({
    // A search that may stop early promises some match, and not a particular one.
    hasAny: (await snapshot.search(wordInSource(word))).found.size > 0,
    all: (await snapshot.search({ ...wordInSource(word), needsAll: true })).found,
  })
  return {
    root: snapshot.entries('.'),
    files: (await snapshot.files((path) => path.endsWith('.js'))).toSorted(),
    paths: await Promise.all(PATHS.map(about)),
    searches: await Promise.all(WORDS.map(search)),
  }
}

test('a snapshot of a commit answers as a checkout of it does', async () => {
  const start = fc
    .tuple(...FILES.map(() => text))
    .map((texts) => Object.fromEntries(FILES.map((path, index) => [path, texts[index]])))
  const property = fc.asyncProperty(start, edit, edit, edit, async (first, second, third, uncommitted) => {
    const older = edited(edited({}, first), second)
    const head = edited(older, third)
    const repo = Repo.init()
    const put = (tree: Tree) => {
      for (const path of PATHS.filter((each) => !each.includes('/')))
        rmSync(repo.path(path), { recursive: true, force: true })
      return repo.write(tree)
    }
    const commits = [put(older).commit().head, put(head).commit().head]
    const snapshots = await open(put(edited(head, uncommitted)))
    const answers = await Promise.all(commits.map(async (commit) => answersOf(await snapshots.at(commit))))

    for (const [index, commit] of commits.entries()) {
      put({}).git('reset', '-q', '--hard', commit)
      expect(answers[index]).toEqual(await answersOf((await open(repo)).workTree))
    }
  })
  // The work tree's first match is in a file that was edited since, and the commits' is in one that was not.
  const firstMatchIsNew: [Tree, Tree, Tree, Tree] = [{ 'a.js': '\n', 'z.js': 'oak\n' }, {}, {}, { 'a.js': 'oak\n' }]
  await fc.assert(property, { ...fuzzing(20), examples: [firstMatchIsNew] })
})

test('a lost file fails the search of each commit that has it, whichever commit that is compared with', async () => {
  const repo = Repo.init()
  const before = repo.commit({ 'a.js': 'oak\n' }).head
  const damaged = repo.commit({ 'a.js': 'elm\n' }).head
  const beside = repo.commit({ 'z.js': '\n' }).head
  const lost = repo.git('rev-parse', 'HEAD:a.js')
  repo.commit({ 'a.js': '\n' })
  rmSync(repo.path(`.git/objects/${lost.replace(/^../, '$&/')}`))
  const snapshots = await open(repo)
  const search = async (commit: string) => (await snapshots.at(commit, damaged)).search(wordInSource('oak'))

  expect([...(await search(before)).found.keys()]).toEqual(['a.js'])
  await expect(search(beside)).rejects.toThrow('is missing')
})
