import { toJsonSchema } from '@valibot/to-json-schema'
import { createGenerator } from 'ts-json-schema-generator'
import { Intent } from '../../src/write/intent'

/** Each file of schemas/, and the type that it describes. */
const OUTPUTS = {
  check: 'Report',
  explain: 'Explained',
  audit: 'AuditResult',
  'audit-order': 'AuditOrder',
  fix: 'FixResult',
  calibrate: 'Calibration',
  init: 'InitResult',
  write: 'WriteResult',
  map: 'DocsMap',
  brief: 'Brief',
  'review-select': 'ReviewSelection',
  'review-queue': 'ReviewQueued',
  'review-finalize': 'ReviewFinalized',
  'review-status': 'ReviewStatus',
  'review-ack': 'ReviewAcknowledged',
  'review-retire': 'ReviewRetired',
  failure: 'FailureResult',
}

export function typeSchemas(): Record<string, object> {
  const options = { topRef: false, skipTypeCheck: true, jsDoc: 'extended' } as const
  // Readers must accept new fields, so an output's schema allows them. An input's does not.
  const outputs = createGenerator({ ...options, path: 'src/report/*.ts', additionalProperties: true })

  return {
    ...Object.fromEntries(Object.entries(OUTPUTS).map(([name, type]) => [name, outputs.createSchema(type)])),
    intent: toJsonSchema(Intent, { ignoreActions: ['trim'] }),
  }
}
