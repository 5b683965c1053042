import { readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { AddonError, type ErrorData, isAddonError, messageOf } from '@addons/core/internal'
import { hintOf } from '../fixes.js'
import { printError } from '../outcome.js'
import type { Session } from '../session.js'

/** A line of the author's source. */
interface Place {
  file: string
  line: number
  column: number
}

/** A failure, with its place if that is in the add-on's own files. */
export type Failure = ErrorData & Partial<Place>

const WIDEST = 160

/** Prints a failure, and the author's line at which it happened. */
export function showFailure(thrown: unknown, dir: string, session: Session): Failure {
  const { stderr } = session
  const known = isAddonError(thrown) ? thrown : undefined
  const message = stderr.redact(messageOf(thrown)).replaceAll(dir + sep, '')
  // Run in a shell, that advice would change the operator's home and not this one.
  const advice = known?.hint && hintOf(known).replace(/\nRun: addons grant .*/g, '')
  const hint = advice?.replace(/addons config (set|unset) (\S+) /g, '$1 $2/')
  const error = new AddonError(known?.code ?? 'E_UNCAUGHT', message, { hint })
  printError(error, session)
  const place = placeOf(thrown, dir)
  // The compiler's message has the line already.
  if (place && error.code !== 'E_COMPILE_FAILED') stderr.line(stderr.redact(excerpt(dir, place)))
  return { ...error.toJSON(), ...place }
}

function placeOf(thrown: unknown, dir: string): Place | undefined {
  const { stack, cause } = Object(thrown) as Error
  for (const text of `${stack}\n${(Object(cause) as Error).stack}`.split('\n')) {
    const [, file, line, column] = /^(.+?):(\d+):(\d+)/.exec(text.split(dir + sep)[1] ?? '') ?? []
    if (file && !file.split(sep).includes('node_modules'))
      return { file: file.replaceAll(sep, '/'), line: Number(line), column: Number(column) }
  }
  return undefined
}

function excerpt(dir: string, { file, line, column }: Place): string {
  const heading = `  at ${file}:${line}:${column}`
  const from = Math.max(0, column - 1 - WIDEST / 2)
  const source = lineOf(join(dir, file), line)?.slice(from, from + WIDEST)
  if (!source) return heading
  const gutter = ' '.repeat(String(line).length)
  const caret = `${' '.repeat(column - 1 - from)}^`
  return `${heading}\n  ${line} | ${source.replaceAll('\t', ' ')}\n  ${gutter} | ${caret}`
}

function lineOf(file: string, line: number): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(file)).split(/\r?\n/)[line - 1]
  } catch {
    // The code that runs may be that of a file which has since been deleted.
    return undefined
  }
}
