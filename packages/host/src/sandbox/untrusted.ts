import {
  AddonError,
  type Contribution,
  type Ctx,
  createCtx,
  type Declaration,
  defineOption,
  isRecord,
  listOf,
  type Notice,
  type OptionSpec,
  readFixes,
} from '@addons/core/internal'

const MOST_VALUES = 16_000_000
const MOST_LEVELS = 210
const MOST_DECLARED = 10_000
const LEVELS = ['debug', 'info', 'warn', 'error']
const { id: _, ...WRITABLE_CTX } = createCtx({ model: '' })

/** The error for something that the protocol does not allow. */
export function malformed(what: string): AddonError {
  return new AddonError('E_SANDBOX_PROTOCOL', `The add-on's process sent ${what}`, {
    hint: 'An add-on must leave file descriptor 3 alone, and pass only plain data, in parts if it is large.',
  })
}

/** Passes only a tree of plain data. A shared or sparse part could cost far more than its bytes. */
export function assertPlain(message: unknown): void {
  const seen = new Set<object>()
  let values = 0
  const visit = (value: unknown, level: number): void => {
    if (typeof value === 'bigint') throw malformed('data that is not plain')
    if (typeof value !== 'object' || value === null) return
    if (seen.has(value) || level > MOST_LEVELS) throw malformed('data that is not a tree')
    seen.add(value)
    if (value instanceof Uint8Array) return
    const isList = Array.isArray(value)
    if (!isList && Object.getPrototypeOf(value) !== Object.prototype)
      throw malformed('data that is not plain')
    const items = isList ? value : Object.values(value)
    values += items.length
    if (values > MOST_VALUES) throw malformed(`more than ${MOST_VALUES} values at once`)
    for (const item of items) visit(item, level + 1)
  }
  visit(message, 0)
}

/** A declaration, whose options read only the variables that `mayRead` lets them. */
export function readDeclaration(
  sent: unknown,
  mayRead: (variable: string) => boolean,
): Declaration {
  if (!isRecord(sent)) throw malformed('no declaration')
  const tabs = isRecord(sent.tabs) && Object.entries(sent.tabs)
  return {
    eager: sent.eager === true,
    options: recordsIn(sent.options).map((option) => readOption(option, mayRead)),
    contributions: readContributions(sent.contributions),
    ...(tabs && { tabs: Object.fromEntries(tabs.map(([key, label]) => [key, String(label)])) }),
  }
}

/** A notice of a known type. */
export function readNotice(sent: unknown): Notice {
  const { type, level, message, fixes, topic, data, contributions } = Object(sent)
  if (type === 'log' && LEVELS.includes(level) && typeof message === 'string')
    return { type, level, message, fixes: readFixes(fixes) }
  if (type === 'emit' && typeof topic === 'string') return { type, topic, data }
  if (type === 'declare') return { type, contributions: readContributions(contributions) }
  throw malformed('an unknown notice')
}

/** Takes the changes to a ctx that keep its identity and the types of its fields. */
export function applyCtx(ctx: Ctx | undefined, changes: unknown): void {
  if (!ctx || !isRecord(changes)) return
  for (const [key, value] of Object.entries(changes)) {
    if (!Object.hasOwn(WRITABLE_CTX, key)) continue
    if (shapeOf(value) === shapeOf(Reflect.get(WRITABLE_CTX, key))) Reflect.set(ctx, key, value)
  }
}

function shapeOf(value: unknown): string {
  return Object.prototype.toString.call(value)
}

function readOption(
  sent: Record<string, unknown>,
  mayRead: (variable: string) => boolean,
): OptionSpec {
  const { name, type, ...fields } = sent as unknown as OptionSpec
  if (typeof name !== 'string') throw malformed('an option with no name')
  const { env, ...option } = defineOption(name, type, fields)
  const variables = listOf(env).filter(mayRead)
  return variables.length > 0 ? { ...option, env: variables } : option
}

function readContributions(sent: unknown): Contribution[] {
  return recordsIn(sent).map(({ point, data, handler }) => {
    const hasHandler = typeof handler === 'string'
    if (typeof point !== 'string' || data == null || (handler !== undefined && !hasHandler))
      throw malformed('a contribution with no point or data')
    return { point, data: JSON.parse(JSON.stringify(data)), ...(hasHandler && { handler }) }
  })
}

function recordsIn(sent: unknown): Record<string, unknown>[] {
  if (Array.isArray(sent) && sent.length <= MOST_DECLARED && [...sent].every(isRecord)) return sent
  throw malformed(`a declaration that is no list of at most ${MOST_DECLARED} items`)
}
