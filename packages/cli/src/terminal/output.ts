import { StringDecoder } from 'node:string_decoder'
import { stripVTControlCharacters, styleText } from 'node:util'
import { printable } from './text.js'

/** The styles that the program prints in. */
export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow'

type Done = (error?: Error | null) => void

/** Standard output or standard error. Whatever is written to it is made printable. */
export class Output {
  /** Whether the reader has gone, as `head` does. That is no failure. */
  abandoned = false
  /** Why something could not be written. */
  failure: Error | undefined
  /** Writes exactly this text, which must not come from an add-on or a model. */
  readonly raw: (text: string | Uint8Array, done?: Done) => boolean
  /** Masks secrets in what others print. */
  redact = (text: string): string => text
  readonly #stream: NodeJS.WriteStream
  #midLine = false

  constructor(stream: NodeJS.WriteStream, onBroken?: () => void) {
    this.#stream = stream
    this.raw = stream.write.bind(stream)
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') this.abandoned = true
      else this.failure ??= error
      onBroken?.()
    })
  }

  get isTerminal(): boolean {
    return this.#stream.isTTY === true
  }

  /** How many characters fit on a line. A pipe has no limit. */
  get columns(): number {
    return (this.isTerminal && this.#stream.columns) || Number.POSITIVE_INFINITY
  }

  /** Makes text printable, and styles it if this is a terminal that wants colour. */
  paint(text: string, style?: Style): string {
    const coloured = style && this.isTerminal && !process.env.NO_COLOR && this.#stream.hasColors()
    return coloured ? styleText(style, printable(text), { validateStream: false }) : printable(text)
  }

  write(text: string, style?: Style, done?: Done): void {
    if (text) this.#midLine = !text.endsWith('\n')
    this.raw(this.paint(text, style), done)
  }

  line(text: string, style?: Style): void {
    this.write(`${text}\n`, style)
  }

  /** Ends the line, if one has been begun. */
  endLine(): void {
    if (this.#midLine) this.write('\n')
  }

  /** Resolves when all that was written has left the process, or cannot. */
  flush(): Promise<void> {
    // A stream tells its writers of a failure a tick before it tells its listeners.
    return new Promise((resolve) => this.raw('', () => setImmediate(resolve)))
  }
}

/** Takes both streams for the program. All that anyone else prints goes to standard error. */
export function claimOutput(onBroken: () => void): { stdout: Output; stderr: Output } {
  const stdout = new Output(process.stdout, onBroken)
  const stderr = new Output(process.stderr)
  divert(process.stdout, stderr)
  divert(process.stderr, stderr)
  return { stdout, stderr }
}

function divert(stream: NodeJS.WriteStream, target: Output): void {
  const decoder = new StringDecoder()
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const text = typeof chunk === 'string' ? chunk : decoder.write(chunk)
    const done = rest.find((argument) => typeof argument === 'function') as Done | undefined
    target.write(target.redact(stripVTControlCharacters(text)), undefined, done)
    return true
  }
}
