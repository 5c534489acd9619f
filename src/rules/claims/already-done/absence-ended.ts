import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { says } from '../../../document/language/says'
import { isSetAside } from '../../../repository/discovery/state-names'
import { isSource } from '../../../repository/snapshot/source'
import { code } from '../../../support/words'
import { FINISHED_ADVICE } from '../advice'
import { defineForm } from '../claim'

/** "No tests yet", said of the whole project, where files or folders of that name have come since. */
export const absenceEnded = defineForm({
  find: ({ statements }) =>
    statements.flatMap((statement) => {
      const noun =
        statement.tense !== 'past' && says('none-yet', statement.text)
          ? /\bno (?:automated |unit )?(\w{3,}?)s? (?:exists? )?yet/i.exec(statement.text)?.[1]
          : undefined
      return noun === undefined ? [] : [{ statement, noun, key: `no ${noun.toLowerCase()}` }]
    }),

  async holdsIn({ noun }, snapshot): Promise<Lookup> {
    const name = new RegExp(`(?:^|[/_])${noun}s?_*/|[._]${noun}\\.\\w+$`, 'i')
    const found = await snapshot.files((path) => name.test(path) && isSource(path) && !isSetAside(path))
    return { holds: found.length === 0, places: found.length > 0 ? found.slice(0, 1) : undefined }
  },

  describe: ({ noun }, { now: { places: [path = ''] = [] }, ...broken }) => ({
    status: 'false',
    message: `The line says that there is no ${noun} yet, but ${code(path)} has been added since.`,
    help: FINISHED_ADVICE,
    evidence: [{ note: 'added', commit: broken.commit, path }],
  }),
})
