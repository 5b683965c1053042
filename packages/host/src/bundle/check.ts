import { idFault, nearest } from '@addons/core/internal'

/** Gathers what is wrong with a bundle, and what in it is not acted on. */
export class Check {
  readonly faults: string[] = []
  readonly unsupported: string[] = []

  fault(field: string, message: string): undefined {
    this.faults.push(`${field}: ${message}`)
  }

  /** Trimmed text. Null and blank text count as absent. */
  text(field: string, value: unknown): string | undefined {
    if (value === undefined || value === null) return undefined
    return typeof value === 'string' ? value.trim() || undefined : this.fault(field, 'must be text')
  }

  id(field: string, value: unknown): string {
    const id = typeof value === 'string' ? value.trim() : ''
    const fault = value === undefined ? 'is missing' : idFault(id)
    if (fault) this.fault(field, fault)
    return id
  }

  /** Notes unknown keys. A slip is a fault, for a lost `sha256` or `enabled` changes what runs. */
  keys(prefix: string, fields: object, known: readonly string[]): void {
    for (const key of Object.keys(fields).filter((each) => !known.includes(each))) {
      const meant = nearest(
        key,
        known.filter((each) => !Object.hasOwn(fields, each)),
      )
      if (meant) this.fault(prefix + key, `is not a key. Did you mean "${meant}"?`)
      else this.unsupported.push(prefix + key)
    }
  }
}
