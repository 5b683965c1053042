import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { messageOf } from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'
import { HAS_GROUPS, killTreeOnExit } from '@addons/host/internal'
import {
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client'
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
import spawn from 'cross-spawn'
import type { ServerDefinition } from './definition.js'
import { endProgram } from './end-program.js'

type Program = Extract<ServerDefinition, { type: 'stdio' }>

const MOST_MESSAGE_BYTES = 64 * 1024 * 1024
const KEPT_CHARACTERS = 64 * 1024
const SHOWN_CHARACTERS = 1500

/** MCP over a child's standard streams. The SDK's own ends only the child, and not what a wrapper started. */
export class ProcessTransport implements Transport {
  onclose?: () => void
  onerror?: (error: Error) => void
  onmessage?: (message: JSONRPCMessage) => void
  readonly #program: Program
  readonly #sandbox: AddonFolder | undefined
  readonly #buffer = new ReadBuffer({ maxBufferSize: MOST_MESSAGE_BYTES })
  #child: ChildProcessWithoutNullStreams | undefined
  #release: (() => void) | undefined
  #closing: Promise<void> | undefined
  #ending: string | undefined
  #printed = ''

  constructor(program: Program, sandbox: AddonFolder | undefined) {
    this.#sandbox = sandbox
    this.#program = program
  }

  async start(): Promise<void> {
    const { command, args, env, cwd = '.' } = this.#program
    const confined = this.#sandbox && (await this.#sandbox.launch({ command, args, env, cwd }))
    if (confined && this.#closing) {
      await confined.kill()
      throw new Error('it was stopped')
    }
    const child = (confined?.child ??
      spawn(command, args, {
        cwd,
        env: { ...getDefaultEnvironment(), ...env },
        detached: HAS_GROUPS,
        windowsHide: true,
      })) as ChildProcessWithoutNullStreams
    this.#child = child
    this.#release = killTreeOnExit(child)
    child.on('error', (error: NodeJS.ErrnoException) =>
      this.#end(
        error.code === 'ENOENT'
          ? `the program ${command} was not found, or the folder ${cwd}`
          : error.message,
      ),
    )
    child.on('exit', (code, signal) =>
      this.#end(signal ? `it was ended by ${signal}` : `it exited with status ${code}`),
    )
    // A broken pipe means an exit, which says more.
    child.stdin.on('error', () => {})
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk))
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#printed = (this.#printed + text).slice(-KEPT_CHARACTERS)
    })
    if (!confined) await once(child, 'spawn')
    // An idle server must not keep the app alive. A call in flight does, by its time limit.
    for (const handle of [child, child.stdin, child.stdout, child.stderr])
      (handle as Socket).unref()
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#child || this.#closing) throw new Error('it is not running')
    this.#child.stdin.write(serializeMessage(message))
  }

  close(): Promise<void> {
    this.#closing ??= this.#close()
    return this.#closing
  }

  /** Why it ended by itself, if it did. What it last printed is masked before it is cut. */
  ending(redact: (text: string) => string): string | undefined {
    const printed = redact(this.#printed).trim().slice(-SHOWN_CHARACTERS)
    return this.#ending && printed ? `${this.#ending}, having printed:\n${printed}` : this.#ending
  }

  #end(why: string): void {
    if (!this.#closing) this.#ending = why
    void this.close()
  }

  async #close(): Promise<void> {
    const child = this.#child
    if (child) {
      await endProgram(child)
      this.#release?.()
      // What it wrote just before it ended is still to be read.
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)))
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
    }
    this.onclose?.()
  }

  #receive(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk)
    } catch (error) {
      this.#end(messageOf(error))
      return
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage()
        if (message === null) return
        this.onmessage?.(message)
      } catch (error) {
        this.onerror?.(error as Error)
      }
    }
  }
}
