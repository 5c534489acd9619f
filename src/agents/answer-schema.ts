// The form of an agent's answers, for programs that can hold their model to one. Codex wants every key to be required.

function strictObject(properties: Record<string, object>): object {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false }
}

const probe = strictObject({
  in: { type: 'array', items: { type: 'string' } },
  find: { type: ['string', 'null'] },
  multiline: { type: ['boolean', 'null'] },
  expect: { type: 'string', enum: ['some', 'none', 'same'] },
})

const answer = strictObject({
  path: { type: 'string' },
  line: { type: 'integer' },
  nth: { type: ['integer', 'null'] },
  verdict: { type: 'string', enum: ['true', 'false', 'skip'] },
  why: { type: ['string', 'null'] },
  probes: { type: 'array', items: probe },
})

export const ANSWER_SCHEMA = JSON.stringify(
  strictObject({ order: { type: 'string' }, answers: { type: 'array', items: answer } }),
)
