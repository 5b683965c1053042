import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'
import type { Views } from '../views/views.js'

export function filesApi(_context: ConsoleContext, _views: Views): Hono {
  return new Hono()
}
