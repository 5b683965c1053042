import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'

export function addonsApi(_context: ConsoleContext): Hono {
  return new Hono()
}
