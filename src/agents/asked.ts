import { tmpdir } from 'node:os'
import { hashOf } from '../support/text'
import { writeFiles } from '../write/executor'

/** Whether no request with this key was made before. False if it cannot be recorded, or it could repeat forever. */
export async function isFirstAsk(key: string): Promise<boolean> {
  const path = `statefresh-asked-${hashOf(key, 32)}`
  return writeFiles(tmpdir(), [{ kind: 'create', path, content: '' }]).then(
    () => true,
    () => false,
  )
}
