import { AddonError, own, suggest } from '@addons/core/internal'
import type { Supervisor } from './supervisor.js'

/**
 * The destructive commands that one tenant's models may run without a question.
 * A command is given by its name, or as `<add-on>/<command>`.
 */
export class Approvals {
  readonly #supervisor: Supervisor

  /** @internal */
  constructor(supervisor: Supervisor) {
    this.#supervisor = supervisor
  }

  /** Those that are always approved, as `<add-on>/<command>`. */
  list(): string[] {
    return Object.entries(this.#supervisor.profile.approved)
      .flatMap(([id, commands]) => Object.keys(commands).map((command) => `${id}/${command}`))
      .filter((command) => this.has(command))
      .sort()
  }

  /** Whether a command is always approved. What was answered before an uninstall does not count. */
  has(command: string): boolean {
    const { profile, library } = this.#supervisor
    const [id, declared] = this.#split(command)
    return own(own(profile.approved, id), declared) === library.generation(id)
  }

  /** Approves every call of a command that is switched on, as the answer `'always'` does. */
  async add(command: string): Promise<void> {
    const { kernel, profile, library } = this.#supervisor
    const [id, declared] = this.#split(command)
    kernel.commands.assertOffered(command)
    await profile.setApproved(id, declared, library.generation(id))
    kernel.watchers.tell()
  }

  /** Has the calls of a command wait for approval again. */
  async remove(command: string): Promise<void> {
    if (!this.has(command)) {
      throw new AddonError('E_NOT_FOUND', `The command "${command}" is not always approved`, {
        hint: suggest(command, this.list()),
      })
    }
    const { kernel, profile } = this.#supervisor
    await profile.setApproved(...this.#split(command))
    kernel.watchers.tell()
  }

  #split(command: string): [id: string, declared: string] {
    const key = this.#supervisor.kernel.names.keyFor(command) ?? command
    const [id = '', ...rest] = key.split('/')
    return [id, rest.join('/')]
  }
}
