import type { Lookup } from '../../../repository/history/origin/breaking-commit'
import { code } from '../../../support/words'
import { defineForm } from '../claim'
import { commandsOf } from '../shared/command-claims'
import { scriptSight, scriptsIn } from '../dead-script/gone-script'
import { stillListed, taskAbout } from './path-arrived'

/** A script that was yet to be added, and has been since. */
export const scriptArrived = defineForm({
  find: (file) => scriptsIn(commandsOf(file)).filter((call) => taskAbout(call.statement, call, file) === 'make'),

  async holdsIn(call, snapshot, context): Promise<Lookup | undefined> {
    const lookup = await scriptSight(call, snapshot, context)
    return lookup && { holds: !lookup.holds, places: lookup.places }
  },

  describe: ({ runner, name }, { commit, now }) =>
    stillListed(`The ${runner.noun} ${code(name)}`, 'added', commit, now.places?.[0]),
})
