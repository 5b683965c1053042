import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import type { Permissions } from '@addons/core/internal/manifest'
import type { AddonInfo } from '@addons/host'
import { listMcpServers } from '@addons/mcp/client'
import { findAddons, noteProblem } from '../addons.js'
import { type ServerInput, serverAddon, sourceFolder } from '../server-addon.js'
import type { Session } from '../session.js'
import { count, oneLine } from '../terminal/text.js'

/** `addons mcp add` */
export async function run(input: ServerInput, session: Session): Promise<unknown> {
  const { id, url, command } = input
  const { files, values, permissions } = serverAddon(input)
  const host = await session.openHost({ start: false })
  if (host.list().some((addon) => addon.id === id)) {
    throw new AddonError('E_ALREADY_INSTALLED', `There is already an add-on ${id}`, {
      hint: `Choose another id, or first run: addons mcp remove ${id}`,
    })
  }
  session.note(
    url === undefined
      ? describeRun(oneLine(command.join(' ')), permissions)
      : `${new URL(url).origin} gets the arguments of every call of its tools.`,
  )
  await session.demandConsent(`Add the MCP server ${id}?`, `Adding ${id}`, id)

  const dir = sourceFolder(await session.home(), id)
  await mkdir(dir, { recursive: true })
  for (const [name, content] of Object.entries(files))
    await writeFile(join(dir, name), `${JSON.stringify(content, null, 2)}\n`)
  let installed = false
  try {
    await host.install(dir, { signal: session.signal })
    installed = true
    await host.settings.update(id, values)
    await host.enable(id)
    const server = (await listMcpServers(host)).find(({ addon }) => addon === id)
    if (!server || server.state === 'failed') {
      throw new AddonError(
        'E_START_FAILED',
        server?.error ?? `The MCP server ${id} did not start`,
        {
          hint: `It was not added. Check its command or URL${permissions ? ', give what it lacks with --read, --write or --net, or add it with no sandbox' : ''}, and try again.`,
        },
      )
    }
    const isListed = server.state !== 'unconfigured'
    session.print(
      isListed
        ? `Added ${id}, with ${count(server.tools.length, 'tool')}. To see them, run: addons commands`
        : `Added ${id}.`,
    )
    noteProblem(findAddons(host, [id])[0] as AddonInfo, session)
    return server
  } catch (error) {
    if (installed) await host.uninstall(id)
    await rm(dir, { recursive: true, force: true })
    throw error
  }
}

function describeRun(command: string, permissions: Permissions | undefined): string {
  if (!permissions)
    return `${command} runs with this program's rights: it can use your files and the network. To confine it, add --sandbox.`
  const lines = Object.entries(permissions).map(
    ([kind, items]) => `\n  ${kind.padEnd(10)}${oneLine(items.join(', '))}`,
  )
  return `${command} runs in a sandbox. Beside its own data, it can use${lines.length > 0 ? ':' : ' nothing.'}${lines.join('')}`
}
