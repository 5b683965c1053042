// Runs first in the sandboxed process, and sends its TCP connections to the host's proxy.
// It enforces nothing: without it the process has no network at all.
import type { AddressInfo, LookupFunction, Socket, TcpNetConnectOpts } from 'node:net'
import type { ProxyAnswer } from './proxy.js'

// An `import` would evaluate its lazy exports.
const net = process.getBuiltinModule('node:net')
const { ADDONS_SANDBOX_PROXY: proxy, ADDONS_SANDBOX_TOKEN: token } = process.env
const connect = net.Socket.prototype.connect as (this: Socket, ...args: unknown[]) => Socket

net.Socket.prototype.connect = function (this: Socket, ...given: unknown[]): Socket {
  // `net.connect` passes its arguments on as one array.
  const args: unknown[] = Array.isArray(given[0]) ? given[0] : given
  const [first, second] = args
  const options = (
    typeof first === 'object' ? first : { port: first, host: typeof second === 'string' && second }
  ) as TcpNetConnectOpts & { path?: string }
  const port = Number(options?.port)
  if (!port || options.path) return connect.apply(this, given)
  const route = routeFor(this, options.host || 'localhost', port)
  const listener = args.find((argument) => typeof argument === 'function')
  return connect.call(this, { ...options, ...route, autoSelectFamily: false }, listener)
}

/** A TLS socket cannot be turned into a Unix one, so each connection gets a loopback relay. */
function routeFor(socket: Socket, host: string, port: number): TcpNetConnectOpts {
  if (!proxy) {
    const missing = host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`
    const lookup: LookupFunction = (_host, _options, done) =>
      process.nextTick(done, errorOf({ missing }))
    return { host: 'localhost', port, lookup }
  }
  const tunnel = net.connect({ path: proxy, allowHalfOpen: true })
  const relay = net.createServer({ allowHalfOpen: true, noDelay: true }, (local) => {
    relay.close()
    local.on('error', () => tunnel.destroy())
    local.unref().pipe(tunnel.unref()).pipe(local)
    // Once the add-on has let go and all that it wrote is on its way, nobody is left to read.
    const release = (): unknown => socket.destroyed && local.readableEnded && tunnel.destroySoon()
    local.once('end', release)
    socket.once('close', release)
  })
  tunnel.on('error', (error) => socket.destroy(error))
  socket.once('close', () => {
    if (!relay.listening) return
    relay.close()
    tunnel.destroy()
  })
  const lookup: LookupFunction = (_host, _options, done) => {
    tunnel.write(`${token} ${host} ${port}\n`)
    tunnel.once('readable', () => {
      const bytes: Buffer | null = tunnel.read()
      if (!bytes) return done(new Error(`The sandbox's proxy dropped ${host}:${port}`), '')
      const end = bytes.indexOf('\n') + 1
      tunnel.unshift(bytes.subarray(end))
      done(errorOf(JSON.parse(bytes.toString('utf8', 0, end))), '127.0.0.1', 4)
    })
  }
  return { host: 'localhost', port: (relay.listen(0).address() as AddressInfo).port, lookup }
}

function errorOf({ missing, failure }: ProxyAnswer): Error | null {
  if (failure) return Object.assign(new Error(failure.message), { code: failure.code })
  if (!missing) return null
  const error = new Error(`Add "${missing}" to permissions.net to connect to it`)
  return Object.assign(error, { code: 'ERR_ACCESS_DENIED', permission: 'Net', resource: missing })
}
