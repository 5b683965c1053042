import { execFileSync, spawnSync } from 'node:child_process'
import dns from 'node:dns'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type RequestListener, type Server } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { type AddressInfo, connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import tls from 'node:tls'
import { onTestFinished, vi } from 'vitest'
import { tempDir } from './files.js'

export const hasOpenssl = spawnSync('openssl', ['version']).status === 0

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return (server.address() as AddressInfo).port
}

/** A TLS server on loopback that goes by `name`. Until the test ends, every name leads to loopback. */
export async function serveAs(name: string, listener: RequestListener) {
  const cwd = tempDir()
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert`
  const subject = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=DNS:${name}`]
  execFileSync('openssl', [...request.split(' '), ...subject], { cwd, stdio: 'ignore' })
  const [key, cert] = ['key', 'cert'].map((file) => readFileSync(join(cwd, file)))
  const server = createSecureServer({ key, cert }, listener)
  const { lookup } = dns
  const { createSecureContext } = tls
  const spies = [
    vi.spyOn(dns, 'lookup').mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest)),
    vi
      .spyOn(tls, 'createSecureContext')
      .mockImplementation((options) => createSecureContext({ ...options, ca: cert })),
  ]
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore()
  })
  useProxy('')
  const host = `${name}:${await listen(server)}`
  return { server, host, url: `https://${host}` }
}

/** Sets the process's proxy until the test ends, in place of the developer's own. */
function useProxy(address: string) {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy']) {
    vi.stubEnv(name, '').stubEnv(name.toUpperCase(), '')
  }
  vi.stubEnv('HTTPS_PROXY', address)
  onTestFinished(() => void vi.unstubAllEnvs())
}

/** Puts in `HTTPS_PROXY` a proxy that wants a password, and whose tunnels all end on loopback. */
export async function startTunnels() {
  const tunnels: string[] = []
  const server = createServer().on('connect', ({ url, headers }, client) => {
    if (headers['proxy-authorization'] !== `Basic ${btoa('ada:hunter2')}`) {
      return void client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    }
    tunnels.push(url)
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(client, connect(Number(url.split(':').at(-1)), '127.0.0.1'), client, () => {})
  })
  const address = `127.0.0.1:${await listen(server)}`
  useProxy(`http://ada:hunter2@${address}`)
  return { tunnels, address }
}
