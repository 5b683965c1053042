import { API_LEVEL, type Builtin } from '@addons/core/internal'
import { BasePlugin, type Event } from '@addons/plugin'
import type { Session } from '../session.js'
import { cut } from '../terminal/table.js'
import { display, oneLine } from '../terminal/text.js'

const WIDEST = 400

/** Shows events, bus messages and debug messages, one a line. */
export class Trace {
  on: boolean
  readonly #session: Session

  constructor(on: boolean, session: Session) {
    this.on = on
    this.#session = session
  }

  /** A plugin that hears every event. As the first built-in, it does so before any can stop one. */
  get builtin(): Builtin {
    const hear = ({ name, data }: Event): void => this.show(`event ${name}`, data)
    class Tracer extends BasePlugin {
      override handle(event: Event): void {
        hear(event)
      }
    }
    return {
      enabled: true,
      load: async () => Tracer,
      manifest: {
        manifest_version: 1,
        id: 'addons-dev-trace',
        type: 'plugin',
        name: 'Trace',
        description: 'Shows events in addons dev.',
        version: '1.0.0',
        min_app_version: API_LEVEL,
        author: 'Addons',
        contact: 'Addons',
        entrypoint: 'index.js:default',
      },
    }
  }

  show(label: string, data: unknown): void {
    if (!this.on) return
    const { stdout, stderr } = this.#session
    const text = oneLine(stderr.redact(`${label} ${display(data ?? '')}`))
    if (stdout.isTerminal) stdout.endLine()
    stderr.endLine()
    stderr.line(cut(`· ${text}`, Math.min(stderr.columns, WIDEST)), 'dim')
  }
}
