import { declarationError } from '../fields.js'
import type { OptionType, OptionValues } from './spec.js'

type WithoutEmpty = 'int' | 'float' | 'combo' | 'model-selector' | 'app-selector'

type Held<Type extends OptionType, Fields> = Type extends 'combo'
  ? Fields extends { keys: readonly (infer Key extends string)[] }
    ? Key
    : string
  : OptionValues[Type]

/** The type of an option's value. It can be undefined only if nothing else stands in for "unset". */
export type ValueOf<Type extends OptionType, Fields> = Fields extends
  | { value: NonNullable<unknown> }
  | { required: true }
  ? Held<Type, Fields>
  : Held<Type, Fields> | (Type extends WithoutEmpty ? undefined : never)

/** What `addOption` returns: a way to the option's current value. */
export class OptionHandle<Value = unknown> {
  /** The option's name. */
  readonly name: string
  readonly #read: () => unknown
  readonly #write: (value: unknown) => Promise<void>

  constructor(name: string, read: () => unknown, write: (value: unknown) => Promise<void>) {
    this.name = name
    this.#read = read
    this.#write = write
  }

  /** Its value now. It cannot be read in the constructor. */
  get value(): Value {
    return this.#read() as Value
  }

  /** Stores a value, such as a refreshed token. The add-on is not re-created. */
  set(value: Value): Promise<void> {
    return this.#write(value)
  }

  /** Throws, since a handle that is used as text lacks its `.value`. */
  [Symbol.toPrimitive](): never {
    return this.toJSON()
  }

  /** Throws, since a handle that is used as data lacks its `.value`. */
  toJSON(): never {
    throw declarationError(
      `Option "${this.name}" was used in place of its value`,
      'Add .value to what addOption returned.',
    )
  }
}
