import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { hasShared, shared } from '../support/files.js'
import { namesIn, rowsUnder } from './support/pages.js'

// A line for each type: its heading in the page, its table in the specification, and its class.
const TYPES = [
  { heading: 'BasePlugin', folder: 'plugin' },
  { heading: 'BaseLLM', folder: 'llm' },
  { heading: 'BaseStore', folder: 'vector-store' },
  { heading: 'BaseLoader', folder: 'loader', abstract: ['get'] },
  { heading: 'BaseAudioInput', folder: 'audio', title: 'Audio-input provider' },
  { heading: 'BaseAudioOutput', folder: 'audio', title: 'Audio-output provider' },
  { heading: 'BaseWebSearch', folder: 'web-search', title: 'Web provider' },
  { heading: 'BaseAgent', folder: 'agent' },
  { heading: 'BaseTool', folder: 'tool' },
]

const rowsFor = (heading: string) =>
  [heading, 'Every base class'].flatMap((section) => rowsUnder('docs/porting.md', section))

function specifiedMethods(table: string) {
  const text = readFileSync(shared('reference', 'pygpt-addons-api.txt'), 'utf8')
  const [, ...rows] = text.split(`\n${table}\n\n`)[1].split('\n\n')[0].split('\n')
  return rows.flatMap((row) => row.split('\t')[0].match(/\w+(?=\()/g) ?? [])
}

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())

describe.each(TYPES)(
  'porting $heading',
  async ({ heading, folder, title = heading, abstract = [] }) => {
    const { [heading]: Base } = await import(`../../packages/${folder}/src/index.ts`)
    const table = `${title} public methods`
    const rows = rowsFor(heading)
    const lacking = rows.filter(([, here]) => here === 'none')
    // An abstract method is only in the types.
    const object = Object.assign(new Base(), ...abstract.map((name) => ({ [name]() {} })))

    test.skipIf(!hasShared)('every method of the specification has one row', () => {
      const methods = specifiedMethods(table)
      const listed = rows.flatMap(([theirs]) => namesIn(theirs))
      expect(methods.length).toBeGreaterThan(0)
      expect(listed.filter((name) => methods.includes(name)).sort()).toEqual(methods.sort())
    })

    test('every counterpart exists', () => {
      for (const [theirs, here] of rows.filter((row) => !lacking.includes(row))) {
        expect(namesIn(here), theirs).not.toEqual([])
        for (const name of namesIn(here)) expect(name in object, name).toBe(true)
      }
    })

    test('a row without a counterpart says why, and the class has not gained one', () => {
      for (const [theirs, , why] of lacking) {
        expect(why, theirs).not.toBe('')
        for (const name of namesIn(theirs)) expect(camelCase(name) in object, name).toBe(false)
      }
    })
  },
)
