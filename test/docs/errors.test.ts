import { expect, test } from 'vitest'
import { inSource, namesIn, rowsUnder } from './support/pages.js'

const rows = rowsUnder('docs/errors.md', 'Codes')

test('the table has each code in the source once, and no other', () => {
  expect(rows.flatMap(([code]) => namesIn(code)).sort()).toEqual(inSource(/'(E_[A-Z0-9_]+)'/g))
})

test('each code has a cause and a fix', () => {
  expect(rows.filter(([, cause, fix]) => !cause || !fix)).toEqual([])
})
