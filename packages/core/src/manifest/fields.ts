import * as z from 'zod'

const LONGEST_QUOTE = 80

/** A value as a message shows it: escaped, and short. */
export function quote(value: string): string {
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)
}

/** Records a fault in the field that is being read. */
export function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: 'custom', message })
  return z.NEVER
}

/** Text that is trimmed and may not be blank. */
export const text = z.string().trim().regex(/\S/, { error: 'must not be blank', abort: true })

/** Text, or Dify's I18nObject. */
export const translatable = z.union(
  [text, z.object({ en_US: text }).catchall(z.string())],
  'must be text, or an object of translations with "en_US"',
)

/** Text that `fault` finds nothing wrong with. */
export function checked(fault: (value: string) => string | undefined): z.ZodString {
  return text.superRefine((value, context) => {
    const why = fault(value)
    if (why !== undefined) refuse(context, `${quote(value)} ${why}`)
  })
}

/** A check that no two items of a list have the same name. */
export function distinct<T>(
  nameOf: (item: T) => string | undefined,
): (items: T[], context: z.RefinementCtx) => void {
  return (items, context) => {
    const seen = new Set<string>()
    for (const name of items.map(nameOf)) {
      if (name === undefined) continue
      if (seen.has(name)) refuse(context, `lists ${quote(name)} twice`)
      seen.add(name)
    }
  }
}
