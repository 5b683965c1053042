import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'

export function commandsApi(_context: ConsoleContext): Hono {
  return new Hono()
}
