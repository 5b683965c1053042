import { BasePlugin } from '@addons/plugin'

/** Answers messages that are posted to it with a signature. */
export class WebhookChannel extends BasePlugin {
  /** The key that senders sign with. */
  secret = this.addOption('secret', 'text', {
    label: 'Secret',
    description: 'The key that senders sign with: 16 characters or more, chosen at random.',
    secret: true,
    required: true,
    env: 'WEBHOOK_CHANNEL_SECRET',
  })
  /** The port that it listens on. */
  port = this.addOption('port', 'int', {
    value: 8788,
    min: 0,
    max: 65535,
    label: 'Port',
    description: '0 picks a free one, which the log names.',
  })
  /** The address that it listens on. */
  address = this.addOption('address', 'text', {
    value: '127.0.0.1',
    label: 'Address',
    description: 'Where it listens. For other machines, put a proxy with TLS in front of it.',
    advanced: true,
  })

  constructor() {
    super()
    this.addChannel({
      run: async (connection) => {
        const { serve } = await import('./server.js')
        await serve(connection, {
          secret: this.secret.value,
          port: this.port.value,
          // Node takes an empty address as every interface.
          host: this.address.value.trim() || '127.0.0.1',
          onListening: (url) => this.log(`Listening on ${url}`),
        })
      },
    })
  }
}
