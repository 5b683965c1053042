import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'

export function chatApi(_context: ConsoleContext): Hono {
  return new Hono()
}
