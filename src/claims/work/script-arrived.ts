import type { Sight } from '../../history/turning-point'
import { code } from '../../support/words'
import { defineForm } from '../claim'
import { commandsOf } from '../references/command-claims'
import { scriptSight, scriptsIn } from '../references/gone-script'
import { stillListed, taskAbout } from './path-arrived'

/** A script that was yet to be added, and has been since. */
export const scriptArrived = defineForm({
  find: (file) => scriptsIn(commandsOf(file)).filter((call) => taskAbout(call.statement, call, file) === 'make'),

  async holdsIn(call, snapshot, context): Promise<Sight | undefined> {
    const sight = await scriptSight(call, snapshot, context)
    return sight && { holds: !sight.holds, places: sight.places }
  },

  describe: ({ runner, name }, { commit, now }) =>
    stillListed(`The ${runner.noun} ${code(name)}`, 'added', commit, now.places?.[0]),
})
