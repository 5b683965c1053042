import { Writable } from 'node:stream'
import { AddonError, suggest } from '@addons/core/internal'
import type { Host } from '@addons/host'
import type { ServeOptions } from '@addons/mcp/server'
import { usageError } from '../outcome.js'
import { interrupted, portIn } from '../serving.js'
import type { Session } from '../session.js'

interface Input {
  http?: string
  only?: string[]
  search?: boolean
  config?: string
}

/** `addons mcp` */
export async function run(
  { http, only: lists, search, config }: Input,
  session: Session,
): Promise<unknown> {
  const served = { only: lists && idsIn(lists), search }
  if (config !== undefined) {
    if (http !== undefined) {
      throw usageError('--config is for a client that starts the server itself', {
        hint: 'Leave out --http.',
      })
    }
    const { printConfig } = await import('./mcp-config.js')
    return printConfig(config, served, session)
  }
  return http === undefined ? overStdio(served, session) : overHttp(portIn(http), served, session)
}

async function overStdio(served: ServeOptions, session: Session): Promise<void> {
  if (session.json) {
    throw usageError('Standard output carries the protocol, so it cannot hold one JSON value', {
      hint: 'Leave out --json.',
    })
  }
  const [host, { serveStdio }] = await Promise.all([
    openHost(served, session),
    import('@addons/mcp/stdio'),
  ])
  const stdout = new Writable({
    decodeStrings: false,
    write: (chunk, _encoding, done) => void session.stdout.raw(chunk, done),
  })
  const server = await serveStdio(host, { ...served, stdout })
  if (session.interactive) {
    session.note('Waiting for an MCP client. To set one up, run: addons mcp --config claude')
  }
  await Promise.race([server.closed, interrupted(session)])
  await server.close()
}

async function overHttp(port: number, served: ServeOptions, session: Session): Promise<unknown> {
  const [host, { serveHttp }] = await Promise.all([
    openHost(served, session),
    import('@addons/mcp/server'),
  ])
  const fixed = process.env.ADDONS_MCP_TOKEN?.trim() || undefined
  const { url, token, close } = await serveHttp(host, { ...served, port, token: fixed })
  const address = `${url}\nAuthorization: Bearer ${fixed ? '$ADDONS_MCP_TOKEN' : token}`
  if (session.json) session.note(address)
  else session.print(address)
  await interrupted(session)
  await close()
  return { url }
}

async function openHost({ only }: ServeOptions, session: Session): Promise<Host> {
  const host = await session.openHost()
  if (!only) return host
  const enabled = new Map(host.list().map((addon) => [addon.id, addon.enabled]))
  for (const id of only) {
    if (!enabled.has(id)) {
      throw new AddonError('E_NOT_INSTALLED', `There is no add-on "${id}"`, {
        hint: suggest(id, [...enabled.keys()]),
      })
    }
    if (!enabled.get(id)) session.note(`${id} is disabled. To serve it, run: addons enable ${id}`)
  }
  return host
}

function idsIn(lists: string[]): string[] {
  const ids = lists.flatMap((list) => list.match(/[^\s,]+/g) ?? [])
  if (ids.length > 0) return ids
  throw usageError('--only is empty', { hint: 'Give ids, as in --only greeter,notes.' })
}
