import {
  AddonError,
  type Declaration,
  type ErrorData,
  type Implication,
} from '@addons/core/internal'
import type { AddonFiles } from '../registry/addon-files.js'
import { Cache } from '../storage/cache.js'

interface Recorded {
  fingerprint: string
  declaration?: Declaration
  /** It has declared different things from the same files, so it is never deferred. */
  unsteady?: boolean
  /** How its last activation failed. */
  failure?: ErrorData
  /** What it was refused for not having shown it before consent. */
  refused?: Implication[]
}

type Subject = Pick<AddonFiles, 'id' | 'fingerprint'>

/** What installed add-ons declared when they last ran, so that they need not run to be listed. */
export class Records extends Cache<Recorded> {
  declaration(addon: Subject): Declaration | undefined {
    const { declaration, unsteady } = this.#of(addon)
    return declaration && unsteady ? { ...declaration, eager: true } : declaration
  }

  failure(addon: Subject): AddonError | undefined {
    const { failure } = this.#of(addon)
    return failure && new AddonError(failure.code, failure.message, failure)
  }

  refused(addon: Subject): Implication[] {
    return this.#of(addon).refused ?? []
  }

  setRefused(addon: Subject, refused: Implication[]): void {
    this.put(addon.id, { ...this.#of(addon), refused })
  }

  setDeclaration(addon: Subject, fresh: Declaration): void {
    const record = this.#of(addon)
    const declaration = withoutSecrets(fresh)
    const differs = JSON.stringify(declaration) !== JSON.stringify(record.declaration)
    if (differs)
      this.put(addon.id, { ...record, declaration, unsteady: record.declaration && true })
  }

  setFailure(addon: Subject, error: AddonError | undefined): void {
    const record = this.#of(addon)
    if (record.failure?.message !== error?.message)
      this.put(addon.id, { ...record, failure: error?.toJSON() })
  }

  #of({ id, fingerprint }: Subject): Recorded {
    const record = this.entries.get(id)
    return record?.fingerprint === fingerprint ? record : { fingerprint }
  }
}

/** An author may write `value: process.env.TOKEN`, which must not reach the disk. */
function withoutSecrets(declaration: Declaration): Declaration {
  const options = declaration.options.map((option) =>
    option.secret && option.value !== undefined
      ? { ...option, value: undefined, required: undefined }
      : option,
  )
  return { ...declaration, options }
}
