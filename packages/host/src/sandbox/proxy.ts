import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { connect, createServer, isIP, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '@addons/core/internal'
import { decide } from './destinations.js'

const MAX_CONNECTIONS = 256
const MAX_REQUEST = 400

/** The line of JSON that answers `<token> <host> <port>`. If it is empty, the connection's bytes follow. */
export interface ProxyAnswer {
  /** The `net` entry that would allow it. */
  missing?: string
  failure?: { message: string; code?: string }
}

/** A sandboxed process's only way to the network. */
export interface NetProxy {
  /** Its Unix socket. */
  path: string
  /** Keeps out another add-on that may read the temporary folder. */
  token: string
  close(): void
}

/** Starts a proxy that connects only to what `net` declares. */
export async function startProxy(net: readonly string[]): Promise<NetProxy> {
  const folder = mkdtempSync(join(tmpdir(), 'addons-net-'))
  const path = join(folder, 'proxy')
  const token = randomUUID()
  const clients = new Set<Socket>()
  const server = createServer({ allowHalfOpen: true }, (client) => {
    clients.add(client.unref())
    client.on('error', () => client.destroy()).on('close', () => clients.delete(client))
    serve(client, net, token).catch((error: NodeJS.ErrnoException) => {
      refuse(client, {
        failure: { message: messageOf(error) || `${error.code}`, code: error.code },
      })
    })
  })
  server.maxConnections = MAX_CONNECTIONS
  function close(): void {
    server.close()
    for (const client of clients) client.destroy()
    rmSync(folder, { recursive: true, force: true })
  }
  await once(server.listen(path).unref(), 'listening').catch((error) => {
    close()
    throw error
  })
  // A connection that cannot be accepted fails in the child, and must not end the host.
  server.on('error', () => {})
  return { path, token, close }
}

async function serve(client: Socket, net: readonly string[], token: string): Promise<void> {
  await once(client, 'readable')
  const line = String(client.read() ?? '')
  const [, given, host, digits] =
    (line.length <= MAX_REQUEST && /^(\S+) (\S+) (\d+)\n$/.exec(line)) || []
  if (!host || given !== token) return void client.destroy()
  const port = Number(digits)
  const decision = await decide(net, host, port)
  if ('missing' in decision) return refuse(client, decision)
  if (client.destroyed) return
  const addresses = decision.addresses.map((address) => ({ address, family: isIP(address) }))
  const upstream = connect({
    // Always a name, so that Node asks `lookup` and connects only to what was checked.
    host: 'checked',
    lookup: (_host, _options, done) => process.nextTick(done, null, addresses),
    port,
    autoSelectFamily: true,
    allowHalfOpen: true,
    noDelay: true,
  }).unref()
  client.on('close', () => (upstream.connecting ? upstream.destroy() : upstream.destroySoon()))
  await once(upstream, 'connect')
  upstream.on('error', () => client.destroy())
  client.write('{}\n')
  client.pipe(upstream).pipe(client)
}

function refuse(client: Socket, answer: ProxyAnswer): void {
  client.end(`${JSON.stringify(answer)}\n`, () => client.destroy())
}
