import { portableSchema } from '@addons/core/internal/turn'
import { expect, test } from 'vitest'

const text = { type: 'string' }
const object = (properties, more = {}) => ({ type: 'object', properties, ...more })

test('a plain schema is sent as it is', () => {
  const schema = object({ a: { anyOf: [text, { type: 'null' }] } }, { additionalProperties: false })
  expect(portableSchema(schema)).toEqual(schema)
})

test.each(['anyOf', 'oneOf'])('%s at the root becomes one object, and is described', (key) => {
  const choices = [
    object({ kind: { const: 'id' }, id: text }, { required: ['kind', 'id'] }),
    { $ref: '#/$defs/url' },
  ]
  const url = object({ kind: { const: 'url' }, url: text }, { required: ['kind', 'url'] })
  expect(portableSchema({ type: 'object', [key]: choices, $defs: { url } })).toEqual({
    ...object({ kind: { anyOf: [{ const: 'id' }, { const: 'url' }] }, id: text, url: text }),
    required: ['kind'],
    $defs: { url },
    description: expect.stringContaining(JSON.stringify(choices)),
  })
})

test('allOf requires what each part does, even if the parts form a circle', () => {
  const allOf = [object({ a: text }, { required: ['a'] }), { required: ['b'] }, { $ref: '#' }]
  const sent = portableSchema(object({ b: text }, { allOf }))
  expect(sent).toMatchObject({ properties: { a: text, b: text }, required: ['a', 'b'] })
  expect(sent).not.toHaveProperty('allOf')
})

test('a parameter whose name is refused is described, and still allowed', () => {
  const closed = { required: ['$top'], additionalProperties: false }
  expect(portableSchema(object({ $top: text, q: text }, closed))).toEqual({
    ...object({ q: text }, { required: [] }),
    description: expect.stringContaining(
      JSON.stringify({ properties: { $top: text }, required: ['$top'] }),
    ),
  })
})

test.each([
  [
    { type: 'array', items: [text, text] },
    { type: 'array', items: {} },
  ],
  [
    { type: 'number', minimum: 0, exclusiveMinimum: true },
    { type: 'number', minimum: 0 },
  ],
  [{ ...text, pattern: '^\\p{L}+$' }, text],
  [{ $ref: '#/$defs/lost' }, {}],
])('%j is not sent', (given, sent) => {
  expect(portableSchema(object({ a: given })).properties).toEqual({
    a: { ...sent, description: expect.stringContaining('must also fit') },
  })
})
