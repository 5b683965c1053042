import { posix } from 'node:path'
import { read } from './pages.js'

export interface Block {
  page: string
  /** The line of its opening fence. */
  line: number
  language: string
  code: string
  /** Where it is written. A module that names no file gets one. */
  file?: string
  runs: boolean
}

const FENCE = /^( *)```(\w*)(.*)\n([\s\S]*?)^\1```$/gm
const LANGUAGES = ['ts', 'js', 'sh', 'json', 'ini', 'python', 'text', '']

export function parseBlocks(page: string, text: string): Block[] {
  return [...text.matchAll(FENCE)].map(({ 2: language, 3: info, 4: code, index }) => {
    const line = text.slice(0, index).split('\n').length
    const words = info.split(' ').filter(Boolean)
    const [named, ...others] = words.filter((word) => word !== 'no-run')
    // A block marked `bash` or `norun` would otherwise go unchecked, or run, without a word.
    if (others.length > 0 || (named ? !named.includes('.') : !LANGUAGES.includes(language))) {
      throw new Error(`${page}:${line}: "${language}${info}" is not in docs/contributing.md`)
    }
    const file = named ?? (language === 'ts' ? `example-${line}.ts` : undefined)
    const runs = !words.includes('no-run') && (!named || named.endsWith('.test.ts'))
    return { page, line, language, code, file, runs }
  })
}

/** A page's blocks, after the files that it takes from other pages. */
export function blocksOf(page: string): Block[] {
  const text = read(page)
  const borrowed = [...text.matchAll(/^<!-- files from (\S+) -->$/gm)]
    .map(([, other]) => posix.join(posix.dirname(page), other))
    .flatMap((other) => parseBlocks(other, read(other)))
    .filter(({ file, runs }) => file && !runs)
  return [...borrowed, ...parseBlocks(page, text)]
}
