import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { copyOf, filesIn, HOMES, openCopy } from './copy.js'
import { PARTS } from './parts.js'

describe.each(readdirSync(HOMES))('the stored home %s', (name) => {
  const files = filesIn(join(HOMES, name))

  test('has each file in one part, and files for every part', () => {
    const partsOf = (file: string) => PARTS.filter((part) => part.files.test(file))
    expect(files.filter((file) => partsOf(file).length !== 1)).toEqual([])
    expect(PARTS.filter((part) => !files.some((file) => part.files.test(file)))).toEqual([])
  })

  test('names no folder of the machine that wrote it', () => {
    const text = (file: string) => readFileSync(join(HOMES, name, file), 'utf8')
    expect(files.filter((file) => text(file).includes('addons-home-'))).toEqual([])
  })

  test.each(PARTS)('gives back $name', async ({ read }) => {
    await read(await openCopy(copyOf(name)))
  })
})
