import { sep } from 'node:path'
import type { TestEvent } from 'node:test/reporters'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { messageOf } from '@addons/core/internal'
import type { Output } from '../terminal/output.js'

/** How an add-on's tests ended. */
export interface Totals {
  passed: number
  failed: number
  skipped: number
  /** Each with the frames that are in the add-on's own files. */
  failures: { name: string; message: string }[]
}

type Ended = Extract<TestEvent, { type: 'test:pass' | 'test:fail' }>['data']
type Failure = Error & { failureType?: string; hint?: string }

const MOST_CAUSES = 3
const NODE_FRAME = /^ +at .*\bnode:internal\/.*\d\)?\n/gm

/** Counts and prints tests as they end. A failure shows the author's lines, and not the runner's. */
export class Report {
  readonly totals: Totals = { passed: 0, failed: 0, skipped: 0, failures: [] }
  readonly #prefixes: string[]
  readonly #output: Output
  /** The names of the suites and tests that have begun, outermost first. */
  readonly #path: string[] = []

  constructor(dir: string, output: Output) {
    this.#prefixes = [`${pathToFileURL(dir)}/`, dir + sep]
    this.#output = output
  }

  add({ type, data }: TestEvent): void {
    if (type === 'test:start') this.#path.splice(data.nesting, this.#path.length, data.name)
    else if (type === 'test:pass') this.#pass(data)
    else if (type === 'test:fail') this.#fail(data, data.details.error)
    else if (type === 'test:stdout' || type === 'test:stderr') {
      this.#output.write(
        this.#shorten(stripVTControlCharacters(data.message).replace(NODE_FRAME, '')),
      )
    } else if (type === 'test:diagnostic' && /^(Error|Warning):/.test(data.message)) {
      this.#output.line(this.#shorten(data.message))
    }
  }

  #pass(test: Ended): void {
    // Node reports a file that has no tests as one that passes.
    if (test.details.type === 'suite' || test.name === test.file) return
    const skipped = Boolean(test.skip || test.todo)
    this.totals[skipped ? 'skipped' : 'passed']++
    this.#line(skipped ? '-' : '✓', skipped ? 'dim' : 'green', test)
  }

  #fail(test: Ended, error: Failure): void {
    if (test.todo) this.#pass(test)
    if (test.todo || error.failureType === 'subtestsFailed') return
    const message = this.#describe(error.cause ?? error, MOST_CAUSES)
    this.totals.failed++
    this.totals.failures.push({ name: this.#nameOf(test), message })
    this.#line('✗', 'red', test)
    this.#output.line(message.replace(/^(?=.)/gm, '    '))
  }

  #describe(thrown: unknown, causes: number): string {
    const { stack = '', hint, cause } = Object(thrown) as Failure
    const frames = (stack.match(/^\s+at .*/gm) ?? [])
      .filter(
        (frame) =>
          this.#shorten(frame) !== frame && !/[\\/]node_modules[\\/]/.test(this.#shorten(frame)),
      )
      .map((frame) => `  ${frame.trim()}`)
    const lines = [messageOf(thrown).trimEnd(), ...(hint ? [hint] : []), ...frames]
    if (cause !== undefined && causes > 0)
      lines.push(`Caused by: ${this.#describe(cause, causes - 1)}`)
    return this.#shorten(stripVTControlCharacters(lines.join('\n')))
  }

  #line(mark: string, style: 'dim' | 'green' | 'red', test: Ended): void {
    this.#output.endLine()
    this.#output.write(`${mark} `, style)
    this.#output.line(this.#nameOf(test))
  }

  #nameOf({ name, nesting }: Ended): string {
    return this.#shorten([...this.#path.slice(0, nesting), name].join(' > '))
  }

  /** Makes the paths in the add-on's folder relative. */
  #shorten(text: string): string {
    return this.#prefixes.reduce((shorter, prefix) => shorter.replaceAll(prefix, ''), text)
  }
}
