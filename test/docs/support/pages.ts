import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packages } from '../../../scripts/packages.js'
import { root } from '../../support/files.js'

export const read = (path: string) =>
  readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n')

/** The READMEs and the manual, as paths from the root. */
export const pages = [
  ...readdirSync(root).filter((name) => name === 'README.md'),
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...packages.map(({ folder }) => `packages/${folder}/README.md`),
].filter((name) => name.endsWith('.md'))

/** The cells of each row of the tables under a heading, less their headers. */
export function rowsUnder(page: string, heading: string) {
  const section = read(page)
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`))
  if (!section) throw new Error(`${page} has no heading "${heading}"`)
  return (section.match(/(^\|.*\n)+/gm) ?? [])
    .flatMap((table) => table.trim().split('\n').slice(2))
    .map((row) => row.split(/(?<!\\)\|/).slice(1, -1))
    .map((cells) => cells.map((cell) => cell.trim()))
}

/** What a cell has in backticks. */
export const namesIn = (cell = '') => [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => name)

/** Each match of a pattern's first group in the packages' source, once. */
export function inSource(pattern: RegExp) {
  const files = readdirSync(join(root, 'packages')).flatMap((name) =>
    readdirSync(join(root, 'packages', name, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join('packages', name, 'src', file)),
  )
  const found = files.flatMap((file) => [...read(file).matchAll(pattern)].map(([, name]) => name))
  return [...new Set(found)].sort()
}
