import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { AddonError, messageOf } from '@addons/core/internal'
import type { Host } from '@addons/host'
import { getRequestListener } from '@hono/node-server'
import { type ConsoleOptions, createConsole } from './create-console.js'

/** A console that is listening. */
export interface RunningConsole {
  /** Its address, with the token. */
  readonly url: string
  /** What every request to its API must carry. */
  readonly token: string
  /** Stops listening. The host stays open. */
  close(): Promise<void>
}

/** Serves the console on loopback. Port 0, the default, picks a free one. */
export async function serveConsole(
  host: Host,
  { port = 0, token }: { port?: number } & Pick<ConsoleOptions, 'token'> = {},
): Promise<RunningConsole> {
  const app = createConsole(host, { token })
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }))
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (cause) {
    await app.close()
    throw new AddonError('E_LISTEN_FAILED', `Port ${port} cannot be used: ${messageOf(cause)}`, {
      hint: 'Choose another port; 0 picks a free one.',
      fixes: [{ action: 'retry', option: 'port', value: '0' }],
      cause,
    })
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${encodeURIComponent(app.token)}`,
    token: app.token,
    async close() {
      await app.close()
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
}
