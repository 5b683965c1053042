import { AddonError, messageOf } from '@addons/core/internal'

/** They name a socket or a file, by which the driver would sign in as this machine's user. */
const LOCAL_PARAMETERS = ['host', 'sslcert', 'sslkey', 'sslrootcert']

/** A database's URL, and the errors about it, none of which holds its password. */
export class Address {
  readonly #url: string
  readonly #passwords: string[]
  readonly #usesThisMachine: boolean

  constructor(url: string) {
    this.#url = url.trim()
    // A URL for a Unix socket may have a user and no host.
    const text = this.#url.replace('@/', '@localhost/')
    const parsed = /^postgres(ql)?:\/\//.test(text) && URL.canParse(text) && new URL(text)
    // An unescaped `/`, `?` or `#` would make part of the password into a host's name or port.
    if (!parsed || parsed.hash || (parsed.pathname || parsed.search).includes('@')) {
      throw new AddonError('E_DATABASE_FAILED', 'The URL of the database is not a PostgreSQL URL', {
        hint: 'Write postgres://user:password@host:5432/database, and percent-encode any / ? or # in the password.',
      })
    }
    const { password, searchParams } = parsed
    const decoded = process.getBuiltinModule('node:querystring').unescape(password)
    this.#passwords = [password, decoded, searchParams.get('password') ?? ''].filter(Boolean)
    const isNamed = text === this.#url && /^[\w[]/.test(parsed.hostname)
    this.#usesThisMachine = !isNamed || LOCAL_PARAMETERS.some((name) => searchParams.has(name))
  }

  get url(): string {
    return this.#url
  }

  /** The URL for a tenant. It has a password, if only a wrong one, so the driver takes none from here. */
  get selfContained(): string {
    if (this.#usesThisMachine) {
      throw new AddonError('E_DATABASE_FAILED', "A tenant's URL cannot name a socket or a file", {
        hint: `Write postgres://user:password@host/database, without ${LOCAL_PARAMETERS.join(', ')}.`,
      })
    }
    if (this.#passwords.length > 0) return this.#url
    return `${this.#url}${this.#url.includes('?') ? '&' : '?'}password=none-given`
  }

  /** The driver's error is not kept as the cause, for it may hold the whole connection. */
  failure(thrown: unknown): AddonError {
    const said = messageOf(thrown) || String((thrown as NodeJS.ErrnoException).code)
    const why = this.#passwords.reduce((text, password) => text.replaceAll(password, '***'), said)
    return new AddonError('E_DATABASE_FAILED', `The database cannot be used: ${why}`, {
      hint: 'Check that PostgreSQL is running, that its URL is right, and that its user may create a schema.',
    })
  }
}
