import type { Filter, Filters, Metadata } from '@addons/vector-store'

/** Gives the placeholder that stands for a value in a statement. */
type Bind = (value: unknown) => string

/** What filters can ask of metadata, in a form that `jsonb` takes whatever its text. */
export function facetsOf(metadata: Metadata): object {
  const entries = Object.entries(JSON.parse(JSON.stringify(metadata)))
  return Object.fromEntries(
    entries.map(([key, value]) => [
      spell(key),
      Array.isArray(value) ? value.map(facet) : facet(value),
    ]),
  )
}

/** The filters as an SQL condition on the column `facets`. */
export function conditionOf({ filters, condition }: Filters, bind: Bind): string {
  return filters
    .map((filter) => `(${holds(filter, bind)})`)
    .join(condition === 'or' ? ' OR ' : ' AND ')
}

function holds(filter: Filter, bind: Bind): string {
  const actual = `(facets -> ${bind(spell(filter.key))}::text)`
  if (filter.operator === 'is_empty') return `coalesce(${actual}, 'null') IN ('null', '""', '[]')`
  const { operator, value } = filter
  const is = (type: string): string => `jsonb_typeof(${actual}) = '${type}'`
  const text = `(${actual} #>> '{}') COLLATE "C"`
  const values = (): string =>
    `(${bind([value].flat().map((item) => JSON.stringify(facet(item))))}::jsonb[])`
  switch (operator) {
    case '==':
    case 'in':
      return `${actual} = ANY ${values()}`
    case '!=':
    case 'nin':
      return `${actual} IS NOT NULL AND ${actual} <> ALL ${values()}`
    case '>':
    case '<':
    case '>=':
    case '<=':
      return typeof value === 'number'
        ? `${is('number')} AND ${actual} ${operator} ANY ${values()}`
        : `${is('string')} AND ${text} ${operator} ${bind(spell(value))}`
    case 'any':
    case 'contains':
      return `${is('array')} AND ${actual} @> ANY ${values()}`
    case 'all':
      return `${is('array')} AND ${actual} @> ALL ${values()}`
    case 'text_match':
      return `${is('string')} AND strpos(${text}, ${bind(spell(String(value)))}) > 0`
  }
}

/** No operator looks inside a nested value. */
function facet(value: unknown): unknown {
  if (typeof value === 'string') return spell(value)
  return typeof value === 'object' && value !== null ? {} : value
}

/** Equal widths keep JavaScript's order of strings, and the mark keeps a match to whole characters. */
function spell(text: string): string {
  return text.replace(/./gs, (unit) => `x${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
