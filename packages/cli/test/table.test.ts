import { PassThrough } from 'node:stream'
import { afterEach, expect, test, vi } from 'vitest'
import { Output } from '../src/terminal/output.js'
import { printTable } from '../src/terminal/table.js'

const rows = [
  ['天気', 'Weather for 東京 and every other city'],
  ['notes', 'Two\nlines\x07'],
]

function print(terminal: object) {
  const stream = Object.assign(new PassThrough({ encoding: 'utf8' }), terminal)
  printTable(new Output(stream as never), rows, [
    { title: 'ID', text: ([id]) => id },
    { title: 'TEXT', text: ([, text]) => text, shrinks: true },
  ])
  return stream.read()
}

afterEach(() => vi.unstubAllEnvs())

test('a piped table is aligned, whole and plain', () => {
  expect(print({})).toBe(`ID     TEXT
天気   Weather for 東京 and every other city
notes  Two lines\\u0007
`)
})

test('on a terminal it fits, and has colour unless NO_COLOR is set', () => {
  const terminal = { isTTY: true, columns: 23, hasColors: () => true }
  vi.stubEnv('NO_COLOR', '')
  expect(print(terminal)).toContain('\x1b[1mID')
  vi.stubEnv('NO_COLOR', '1')
  expect(print(terminal)).toBe(`ID     TEXT
天気   Weather for 東…
notes  Two lines\\u0007
`)
})
