import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseIni } from '@addons/core/internal/locale'
import { standard } from '@addons/standard'
import { expect, test } from 'vitest'
import { root } from '../../../test/support/files.js'

function filesIn(folder, pattern) {
  const dir = join(root, folder)
  return readdirSync(dir, { recursive: true })
    .filter((name) => pattern.test(name) && !name.includes('node_modules'))
    .map((name) => ({ name, text: readFileSync(join(dir, name), 'utf8') }))
}

const inis = (pattern, folder = 'packages/console/locale') =>
  filesIn(folder, pattern).map(({ name, text }) => parseIni(text, name))
const entries = (...where) => inis(...where).flatMap((ini) => [...ini.entries])
const { texts } = standard.find(({ manifest }) => manifest.id === 'notepad')
const english = new Map([...entries(/\.en\.ini$/), ...Object.entries(texts.en)])

// Any string that starts as a key does counts. In a template, `${…}` stands for any text,
// and a string that ends in a dot is a prefix.
const used = ['console/web', 'console/src', 'standard/src']
  .flatMap((folder) => filesIn(`packages/${folder}`, /\.tsx?$/))
  .flatMap(({ text }) => [
    ...text.matchAll(/['"`]((?:console|notepad|files|preview)\.(?:[\w.-]|\$\{[^}]*\})+)['"`]/g),
  ])
  .map(([, key]) => {
    const parts = key.split(/\$\{[^}]*\}/).map((part) => part.replaceAll('.', '\\.'))
    const end = key.endsWith('.') ? '' : '$'
    return { key, pattern: new RegExp(`^${parts.join('.+')}${end}`, 'i') }
  })

const shapes = (texts) =>
  Object.fromEntries([...texts].map(([key, text]) => [key, new Set(text.match(/\{[\w.-]+\}/g))]))

test('the locale files have no bad line, and no key twice', () => {
  expect(inis(/\.ini$/).flatMap(({ problems }) => problems)).toEqual([])
  const keys = entries(/\.en\.ini$/).map(([key]) => key)
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

test('English has every key that the code uses', () => {
  const keys = [...english.keys()]
  const lacking = used.filter(({ pattern }) => !keys.some((key) => pattern.test(key)))
  expect(lacking.map(({ key }) => key)).toEqual([])
})

test('the code uses every key', () => {
  const unused = [...english.keys()].filter((key) => !used.some(({ pattern }) => pattern.test(key)))
  expect(unused).toEqual([])
})

test('Polish has the keys and placeholders of English', () => {
  expect(shapes([...entries(/\.pl\.ini$/), ...Object.entries(texts.pl)])).toEqual(shapes(english))
})

test('the tutorial pack translates only keys that exist', () => {
  expect(shapes(english)).toMatchObject(shapes(entries(/\.ini$/, 'examples/german')))
})
