import type { Exact, JsonSchema, MaybePromise } from '@addons/core/internal'

/** The value that `run` gets for each type of parameter. */
export interface ParamValues {
  str: string
  text: string
  string: string
  enum: string
  int: number
  integer: number
  float: number
  number: number
  bool: boolean
  boolean: boolean
  dict: Record<string, unknown>
  object: Record<string, unknown>
  list: string[]
  array: unknown[]
  any: unknown
}

/** The type of a parameter in a list. */
export type ParamType = keyof ParamValues

/** One parameter of a command, in the specification's form. */
export interface Param {
  /** Its key in the arguments. */
  name: string
  /** By default, `str`. */
  type?: ParamType
  /** Tells the model what to pass. */
  description?: string
  /** Whether a call without it is refused. */
  required?: boolean
  /** What `run` gets when it is left out. */
  default?: unknown
  /** The allowed values: a list, or the specification's `{ "<name>": [...] }`. */
  enum?: readonly (string | number)[] | Record<string, unknown>
}

export interface Issue {
  readonly message: string
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
}

export type Validation<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] }

/** A Standard Schema that can give JSON Schema, such as one of zod 4 or ArkType. */
export interface StandardSchema<Output = unknown> {
  /** The part that all such libraries share. */
  readonly '~standard': {
    readonly validate: (value: unknown) => MaybePromise<Validation<Output>>
    readonly jsonSchema: { readonly input: (options: { target: 'draft-2020-12' }) => object }
    readonly types?: { readonly output: Output } | undefined
  }
}

/** A command's parameters: a list, or a schema of an object. */
export type Params = readonly Param[] | StandardSchema

/** Makes the compiler refuse a misspelt field in a list of parameters. */
export type CheckedParams<P> = P extends readonly Param[]
  ? { readonly [Index in keyof P]: Exact<P[Index], Param> }
  : unknown

type Scalar<P extends Param> = P extends { type: infer Type extends ParamType }
  ? ParamValues[Type]
  : string

type ValueOf<P extends Param> = P extends { enum: readonly (infer Choice)[] }
  ? Scalar<P> extends unknown[]
    ? Choice[]
    : Choice
  : Scalar<P>

type Certain = { required: true } | { default: NonNullable<unknown> }

type ArgsOfList<P extends Param> = {
  [Item in P as Item extends Certain ? Item['name'] : never]: ValueOf<Item>
} & {
  [Item in P as Item extends Certain ? never : Item['name']]?: ValueOf<Item>
} extends infer Args
  ? { [Name in keyof Args]: Args[Name] }
  : never

/** The arguments that `run` gets for the given `params`. */
export type ArgsOf<P extends Params> = P extends readonly Param[]
  ? ArgsOfList<P[number]>
  : P extends StandardSchema
    ? NonNullable<P['~standard']['types']>['output']
    : never

/** Parameters, however they were written, ready for use. */
export interface CompiledParams {
  schema: JsonSchema
  validate(args: unknown): MaybePromise<Validation>
}
