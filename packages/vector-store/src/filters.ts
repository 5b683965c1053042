import { own } from '@addons/core/internal'
import type { Filter, Filters, Metadata } from './shapes.js'

/** Whether metadata passes the filters. A missing key passes only `is_empty`. */
export function passes(metadata: Metadata, { filters, condition }: Filters): boolean {
  const test = (filter: Filter): boolean => holds(own(metadata, filter.key), filter)
  return condition === 'or' ? filters.some(test) : filters.every(test)
}

function holds(actual: unknown, filter: Filter): boolean {
  const list: unknown[] | undefined = Array.isArray(actual) ? actual : undefined
  if (filter.operator === 'is_empty') return (actual ?? '') === '' || list?.length === 0
  if (actual === undefined) return false
  const { operator, value } = filter
  const comparable = typeof actual === typeof value
  const scalar = actual as string | number
  switch (operator) {
    case '==':
      return actual === value
    case '!=':
      return actual !== value
    case '>':
      return comparable && scalar > value
    case '<':
      return comparable && scalar < value
    case '>=':
      return comparable && scalar >= value
    case '<=':
      return comparable && scalar <= value
    case 'in':
      return value.includes(actual as never)
    case 'nin':
      return !value.includes(actual as never)
    case 'any':
      return list !== undefined && value.some((item) => list.includes(item))
    case 'all':
      return list !== undefined && value.every((item) => list.includes(item))
    case 'contains':
      return list?.includes(value) ?? false
    case 'text_match':
      return typeof actual === 'string' && actual.includes(String(value))
  }
}
