import { type RunningConsole, serveConsole } from '@addons/console'
import { isAddonError } from '@addons/core'
import { background } from '@addons/features/background'
import { type Reload, watch } from '@addons/features/watch'
import type { Host } from '@addons/host'
import { DEFAULT_PORT } from '../default-port.js'
import { printError } from '../outcome.js'
import { interrupted, portIn } from '../serving.js'
import type { Session } from '../session.js'

/** `addons serve` */
export async function run({ port }: { port?: string }, session: Session): Promise<void> {
  const chosen = port === undefined ? undefined : portIn(port)
  const host = await session.openHost({ features: [background()] })
  const unwatch = await watch({ onReload: (reload) => noteReload(reload, session) })(host)
  try {
    const { url, close } = await listen(host, chosen)
    session.stdout.line(session.json ? JSON.stringify({ url }) : url)
    // That was the one JSON value, so none may follow when the command ends.
    if (session.json) session.stdout.abandoned = true
    if (session.stderr.isTerminal) session.note('The console is running. Press Ctrl-C to stop it.')
    await interrupted(session)
    await close()
  } finally {
    await unwatch()
  }
}

async function listen(host: Host, port: number | undefined): Promise<RunningConsole> {
  const token = process.env.ADDONS_TOKEN?.trim()
  try {
    return await serveConsole(host, { port: port ?? DEFAULT_PORT, token })
  } catch (error) {
    if (port !== undefined || !isAddonError(error, 'E_LISTEN_FAILED')) throw error
    return serveConsole(host, { token })
  }
}

function noteReload({ id, error }: Reload, session: Session): void {
  if (error === undefined) session.note(`Reloaded ${id}.`)
  else printError(error, session)
}
