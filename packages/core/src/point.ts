import type { PermissionKind } from './permission.js'

/** What a rule knows of the sandboxed add-on that it judges. */
export interface SandboxedAddon {
  /** The manifest's id. */
  readonly id: string
  /** The names that models know its own commands by. */
  commands(): string[]
  /** What the enabled add-ons, itself among them, declare at a point. */
  contributions<Data>(point: Point<Data> | string): { addon: string; data: Data }[]
  /** Whether its `net` permission covers an address. */
  mayConnect(host: string, port: number): boolean
  /** Gives a name as `<id>/<name>`, and denies one that is another add-on's. */
  qualify(name: unknown, what: string): string
  /** Throws `E_PERMISSION_DENIED`. `what` completes "It may not". */
  deny(what: string, hint?: string, missing?: { permission: PermissionKind; value: string }): never
}

/** Something that an add-on gets by contributing, which no permission names. */
export type Implication = {
  /** `conversations`, `bus`, `provider` or `everything`; or words of an app's own that complete "It". */
  kind: string
  /** With `provider`, what it is, such as `loader`. */
  type?: string
  /** With `provider`, what it is chosen by. With `bus`, the pattern that it hears. */
  name?: string
}

/** What a handler implies that is given the messages of a chat. */
export const CONVERSATIONS: Implication = { kind: 'conversations' }

/** What being a provider implies: it takes the place of any other that is chosen by one of these names. */
export function provides(type: string, ...names: unknown[]): Implication[] {
  return names
    .flatMap((name) => name ?? [])
    .map((name) => ({ kind: 'provider', type, name: String(name) }))
}

/** How a sandboxed add-on may contribute at a point. An empty rule allows it outright. */
export interface PointRule<Data = unknown, Args = unknown> {
  /** Gives the data that the host may act on, or denies it. What it gets may have any shape. */
  declare?(data: Data, addon: SandboxedAddon): Data
  /** What the operator must agree to before it contributes this. What it gets may have any shape. */
  implies?(data: Data): Implication[]
  /** Whether this use is kept from the add-on. */
  withholds?(args: Args): boolean
  /** For a handler that answers by changing its argument: takes what may be kept of the changed copy. */
  keepChanges?(args: Args, changed: Record<string, unknown>): void
  /** The `path` of its arguments is a file, of which the add-on gets a copy for that call. */
  takesFile?: boolean
  /** The `path` of its result is a file of the add-on's. This says where in `dir` the caller's copy goes. */
  copyPath?(dir: string, extension: string): string
  /** A further folder that an add-on of a kind with this point may write. */
  folder?(id: string, paths: { idx?: string }): string | undefined
}

/** A place where add-ons add things: each is `Data`, and its handler turns `Args` into `Result`. */
export interface Point<Data = unknown, Args = unknown, Result = unknown> {
  /** What contributions are recorded under. */
  readonly name: string
  /** What the app must pass for it to work, such as `skills() from @addons/features/skills`. */
  readonly feature?: string
  /** The file or folder by which an add-on contributes here without code. */
  readonly shipped?: string
  /** Without a rule, a sandboxed add-on may not contribute here. */
  readonly sandbox?: PointRule<Data, Args>
  /** It only carries the types, and is never set. */
  readonly types?: { data: Data; args: Args; result: Result }
}

/** Something that add-ons can ask of the host, which turns `Args` into `Result`. */
export interface HostService<Args = unknown, Result = unknown>
  extends Pick<Point<never, Args, Result>, 'name' | 'feature' | 'types'> {
  /**
   * Gives the arguments that the host may act on for a sandboxed add-on, or denies them. What it
   * gets is an object of any shape. Without it, a sandboxed add-on may not ask.
   */
  sandbox?(args: Args, addon: SandboxedAddon): Args
}

/** What a provider declares: a contribution that is chosen by name, and that other add-ons may use. */
export interface Provided {
  /** What it is chosen by. */
  name: string
  /** Lets other add-ons reach it through `host.invoke`. */
  shared?: boolean
}

/** A provider as an add-on sees it. */
export interface ProviderInfo<Data extends Provided = Provided> {
  /** The id of its add-on. */
  addon: string
  /** What it declares. */
  data: Data
}

/** Declares a point. A kind lists it in `points`, or a feature hands it to `host.serve`. */
export function definePoint<Data, Args = unknown, Result = unknown>(
  name: string,
  fields: Omit<Point<Data, Args, Result>, 'name'> = {},
): Point<Data, Args, Result> {
  return { name, ...fields }
}

/** Declares a service. A kind lists it in `services`, or a feature hands it to `host.provide`. */
export function defineService<Args, Result = unknown>(
  name: string,
  fields: Omit<HostService<Args, Result>, 'name'> = {},
): HostService<Args, Result> {
  return { name, ...fields }
}

/** The rule of a service that acts only on what is the asker's own. */
export function allow<Args>(args: Args): Args {
  return args
}

/** The name of a point or service, which may be given in its place. */
export function nameOf(named: { name: string } | string): string {
  return typeof named === 'string' ? named : named.name
}
