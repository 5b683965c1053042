import { Hono } from 'hono'
import type { ConsoleContext } from '../context.js'

export class Views {
  constructor(readonly context: ConsoleContext) {}

  api(): Hono {
    return new Hono()
  }

  frames(): Hono {
    return new Hono()
  }
}
