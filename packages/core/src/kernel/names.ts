import { messageOf } from '../errors.js'
import type { Kernel } from './kernel.js'

const LONGEST = 64
// The strictest of the model APIs also refuses a leading digit or hyphen.
const VALID = /^[A-Za-z_][\w-]{0,63}$/

type Request = readonly [addon: string, commands: readonly string[]]

/** The names that models see. Once a command has one, no other command can take it. */
export class Names {
  readonly #kernel: Kernel
  readonly #keys = new Map<string, string>()
  readonly #names = new Map<string, string>()
  /** What the next write will record. */
  readonly #waiting: Request[] = []
  #writing: Promise<void> = Promise.resolve()

  constructor(kernel: Kernel) {
    this.#kernel = kernel
    this.#adopt(Object.entries(kernel.options.store.names))
  }

  nameOf(addon: string, command: string): string | undefined {
    return this.#names.get(keyOf(addon, command))
  }

  /** The `<add-on>/<command>` that a name stands for. */
  keyFor(name: string): string | undefined {
    return this.#keys.get(name)
  }

  /** Whether each of the commands has a name already. */
  covers(addon: string, commands: readonly string[]): boolean {
    return commands.every((command) => this.#names.has(keyOf(addon, command)))
  }

  /** Gives each command a name. Recording chooses against the store, where other hosts choose too. */
  async reserve(addon: string, commands: readonly string[], record: boolean): Promise<void> {
    if (record) {
      try {
        await this.#record([addon, commands])
      } catch (error) {
        const message = `Command names were not recorded: ${messageOf(error)}`
        this.#kernel.reporter.log('warn', message, addon)
      }
    }
    this.#adopt(this.#choose(addon, commands, new Map()))
  }

  /** Frees an add-on's names. */
  forget(addon: string): void {
    for (const [key, name] of this.#names) {
      if (!key.startsWith(keyOf(addon, ''))) continue
      this.#names.delete(key)
      this.#keys.delete(name)
    }
  }

  /** A write costs as much as all the names, so requests that come together share one. */
  #record(request: Request): Promise<void> {
    const write = (): Promise<void> => this.#write(this.#waiting.splice(0))
    if (this.#waiting.push(request) === 1) this.#writing = this.#writing.then(write, write)
    return this.#writing
  }

  async #write(requests: readonly Request[]): Promise<void> {
    await this.#kernel.options.store.updateNames((stored) => {
      const names = new Map(Object.entries(stored))
      const known = new Set(names.values())
      for (const [addon, commands] of requests) {
        const unnamed = commands.filter((command) => !known.has(keyOf(addon, command)))
        for (const [name, key] of this.#choose(addon, unnamed, names)) {
          names.set(name, key)
          known.add(key)
        }
      }
      return Object.fromEntries(names)
    })
    this.#adopt(Object.entries(this.#kernel.options.store.names))
  }

  #choose(
    addon: string,
    commands: readonly string[],
    stored: ReadonlyMap<string, string>,
  ): Map<string, string> {
    const chosen = new Map<string, string>()
    const isFree = (name: string): boolean =>
      !chosen.has(name) && !this.#keys.has(name) && !stored.has(name)
    const canKeep = (command: string): boolean => VALID.test(command) && isFree(command)
    const unnamed = commands.filter((command) => !this.#names.has(keyOf(addon, command)))
    // Those that can keep their own name go first, so that no made-up name takes it from them.
    for (const command of unnamed.toSorted((a, b) => Number(canKeep(b)) - Number(canKeep(a)))) {
      let name = sanitise(command)
      for (let count = 1; name.length > LONGEST || !isFree(name); count++) {
        const suffix = count === 1 ? '' : `_${count}`
        name = shorten(sanitise(`${addon}_${command}`), LONGEST - suffix.length) + suffix
      }
      chosen.set(name, keyOf(addon, command))
    }
    return chosen
  }

  #adopt(names: Iterable<[name: string, key: string]>): void {
    for (const [name, key] of names) {
      if (this.#keys.has(name) || this.#names.has(key) || !VALID.test(name)) continue
      this.#keys.set(name, key)
      this.#names.set(key, name)
    }
  }
}

export function keyOf(addon: string, command: string): string {
  return `${addon}/${command}`
}

function sanitise(name: string): string {
  return name.replace(/[^\w-]+/g, '_').replace(/^[\d-]/, '_$&')
}

/** Cuts from the middle, since long names tend to differ at the end. */
function shorten(name: string, length: number): string {
  if (name.length <= length) return name
  const head = Math.floor(length / 3)
  return `${name.slice(0, head)}_${name.slice(head + 1 - length)}`
}
