import { tmpdir } from 'node:os'
import { hashOf } from '../support/hash'
import { writeFiles } from '../write/executor'

/** If the ask cannot be recorded it is not made, since it could then be made forever. */
export async function isFirstAsk(key: string): Promise<boolean> {
  const path = `statefresh-asked-${hashOf(key, 32)}`
  return writeFiles(tmpdir(), [{ kind: 'create', path, content: '' }]).then(
    () => true,
    () => false,
  )
}
