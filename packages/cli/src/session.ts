import { AddonError } from '@addons/core'
import type { Host, HostOptions, Keychain, LogRecord, Storage, Tenant } from '@addons/host'
import { hintOf } from './fixes.js'
import { Interrupts } from './interrupts.js'
import { systemKeychain } from './keychain.js'
import { usageError } from './outcome.js'
import { claimOutput, type Output } from './terminal/output.js'
import type { Column } from './terminal/table.js'

/** The options that every command takes, beside `--json`. */
export interface Globals {
  home?: string
  yes?: boolean
}

/** How long a cancelled command has to put its host in order. */
const GRACE_MS = 2000

/** One run of the program: all that a command needs of the terminal and the host. */
export class Session {
  /** Whether standard output is kept for one JSON value. */
  readonly json: boolean
  readonly stdout: Output
  readonly stderr: Output
  readonly interrupts: Interrupts
  /** Rejects if the command is cancelled and does not end by itself. */
  readonly abandoned: Promise<never>
  #globals: Globals = {}
  #host: Promise<Host> | undefined
  #database: Promise<Storage> | undefined

  constructor(json: boolean) {
    const { stdout, stderr } = claimOutput(() => this.interrupts.cancel())
    this.json = json
    this.stdout = stdout
    this.stderr = stderr
    this.interrupts = new Interrupts()
    this.abandoned = new Promise((_, reject) => {
      this.signal.addEventListener('abort', () => {
        setTimeout(reject, this.#host ? GRACE_MS : 0, this.signal.reason)
      })
    })
  }

  /** Aborts on Ctrl-C, with an `E_CANCELLED` error as its reason. */
  get signal(): AbortSignal {
    return this.interrupts.signal
  }

  /** Whether `--yes` was given. */
  get yes(): boolean {
    return this.#globals.yes === true
  }

  /** Whether there is a person to ask. */
  get interactive(): boolean {
    return this.stderr.isTerminal && process.stdin.isTTY === true
  }

  configure(globals: Globals): void {
    // An empty variable in a script must not mean the current folder, or the user's real home.
    if (globals.home?.trim() === '') {
      throw usageError('--home is empty', { hint: 'Give a folder, or leave the option out.' })
    }
    this.#globals = globals
  }

  /** The home that was chosen, for a command that needs no host on it. */
  async home(): Promise<string> {
    return this.#globals.home ?? (await import('@addons/host')).defaultHome()
  }

  /** The system keychain. Only the default home puts a key there: one that is named may be a server's. */
  get keychain(): Keychain {
    const { get, set } = systemKeychain((text) => this.note(text))
    return this.#globals.home || process.env.ADDONS_HOME ? { get } : { get, set }
  }

  /** Opens the host, which is closed when the command ends. */
  openHost(options: HostOptions = {}): Promise<Host> {
    this.#host ??= this.#open(options)
    return this.#host
  }

  /** The database that `ADDONS_DATABASE_URL` names, if any. It is closed when the command ends. */
  async database(): Promise<Storage | undefined> {
    const url = process.env.ADDONS_DATABASE_URL?.trim()
    if (!url) return undefined
    this.#database ??= import('@addons/postgres').then(({ postgresStorage }) =>
      postgresStorage(url),
    )
    return this.#database
  }

  /** Prints a line of the result for people. With `--json` it prints nothing. */
  print(text: string): void {
    if (!this.json) this.stdout.line(text)
  }

  /** Prints a table for people. With `--json` it prints nothing. */
  async table<Row>(rows: readonly Row[], columns: Column<Row>[]): Promise<void> {
    if (this.json) return
    const { printTable } = await import('./terminal/table.js')
    printTable(this.stdout, rows, columns)
  }

  /** Tells people something that is no part of the result, on standard error. */
  note(text: string): void {
    if (this.stdout.isTerminal) this.stdout.endLine()
    this.stderr.endLine()
    this.stderr.line(text)
  }

  /** Whether the user agrees: by `--yes`, or when asked. With nobody to ask, it throws. */
  async consent(question: string, addon?: string): Promise<boolean> {
    if (this.yes) return true
    if (!this.interactive) {
      throw new AddonError(
        'E_CONSENT_REQUIRED',
        `There is no terminal on which to ask: ${question}`,
        {
          hint: 'To consent, run it again with --yes.',
          addon,
        },
      )
    }
    const { ask } = await import('./terminal/prompt.js')
    return /^y(es)?$/i.test((await ask(this, `${question} [y/N] `))?.trim() ?? '')
  }

  /** Goes on only with consent. `what` names the action in the error, as in "Adding notes". */
  async demandConsent(question: string, what: string, addon?: string): Promise<void> {
    if (await this.consent(question, addon)) return
    throw new AddonError('E_DECLINED', `${what} was declined`, { hint: 'Nothing was changed.' })
  }

  async close(): Promise<void> {
    const slow = setTimeout(() => {
      this.note('Waiting for add-ons to stop. Press Ctrl-C to stop waiting.')
    }, GRACE_MS)
    this.interrupts.exitOnNext()
    try {
      // If it failed to open, the command has already said why.
      const host = await this.#host?.catch(() => undefined)
      await host?.close()
      await (await this.#database?.catch(() => undefined))?.close()
    } finally {
      clearTimeout(slow)
    }
  }

  /** Waits until all output has left the process. False if some could not be written. */
  async flush(): Promise<boolean> {
    await this.stdout.flush()
    const { failure } = this.stdout
    if (failure) this.note(`error E_WRITE_FAILED: The output is incomplete: ${failure.message}`)
    await this.stderr.flush()
    return !failure
  }

  async #open(options: HostOptions): Promise<Host> {
    const [{ createHost }, { standard }, { features }] = await Promise.all([
      import('@addons/host'),
      import('@addons/standard'),
      import('./features.js'),
    ])
    // A command that brings a home of its own, or none, works apart from the shared add-ons.
    const storage = 'home' in options ? undefined : await this.database()
    return createHost({
      home: await this.home(),
      storage,
      keychain: 'home' in options ? { get: this.keychain.get } : this.keychain,
      builtins: storage
        ? [...standard, (await import('@addons/postgres')).pgvectorStore]
        : standard,
      log: (record) => this.#log(record),
      ...options,
      // As a feature, so that it is in place before any add-on starts.
      features: [
        (host) => this.#maskSecretsOf(host),
        ...features('home' in options ? options.home : await this.home()),
        ...(options.features ?? []),
      ],
    })
  }

  #maskSecretsOf(host: Tenant): void {
    if (host.name === '') this.stderr.redact = (text) => host.redact(text)
  }

  #log({ level, addon = 'addons', message, fixes }: LogRecord): void {
    const text = hintOf({ hint: message, fixes })
    this.note(`[${addon}] ${level === 'info' ? '' : `${level}: `}${text}`)
  }
}
