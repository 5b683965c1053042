import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, isAbsolute, relative } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { AddonError, messageOf } from '@addons/core/internal'
import { HAS_GROUPS, killTree, killTreeOnExit } from '@addons/host/internal'
import * as acp from '@agentclientprotocol/sdk'
import type { Folder } from './folder.js'
import type { CodingAgent } from './types.js'

const TAIL = 2000
const BRIEF = `The current folder is an add-on, written with the @addons/* packages; README.md describes it. Change only files in this folder, keep the id in manifest.json, add no npm dependencies, and cover your work in test/*.test.ts with node:test. The tests are run for you afterwards.`

/** Has a coding agent do one job in an add-on's folder, in a new session. Gives the end of what it said. */
export async function develop(
  agent: CodingAgent,
  folder: Folder,
  task: string,
  signal: AbortSignal,
): Promise<string> {
  await folder.list()
  // The agent needs its own keys, and none of the host's.
  const env = Object.entries(process.env).filter(([name]) => !/^ADDONS_/i.test(name))
  const child = spawn(agent.command, agent.args ?? [], {
    // Not the add-on's folder, where a launcher such as npx would obey the model's package.json.
    cwd: dirname(folder.dir),
    env: Object.fromEntries(env),
    detached: HAS_GROUPS,
    windowsHide: true,
  })
  // The programs that it started must not go on writing.
  const stop = (): void => void killTree(child)
  const release = killTreeOnExit(child)
  let said = ''
  let complaints = ''
  child.stdin.on('error', () => {})
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    complaints = (complaints + text).slice(-TAIL)
  })
  signal.addEventListener('abort', stop)
  try {
    await once(child, 'spawn')
    signal.throwIfAborted()
    const stream = acp.ndJsonStream(
      Writable.toWeb(child.stdin) as WritableStream<Uint8Array>,
      Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>,
    )
    const { stopReason } = await fencedClient(folder)
      .onNotification(acp.methods.client.session.update, ({ params: { update } }) => {
        if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
          said = (said + update.content.text).slice(-TAIL)
      })
      .connectWith(stream, async (peer) => {
        const { initialize, session } = acp.methods.agent
        await peer.request(initialize, {
          protocolVersion: acp.PROTOCOL_VERSION,
          clientCapabilities: { fs: { readTextFile: true, writeTextFile: true } },
        })
        const { sessionId } = await peer.request(session.new, { cwd: folder.dir, mcpServers: [] })
        const text = `${BRIEF}\n\n${task}`
        return peer.request(session.prompt, { sessionId, prompt: [{ type: 'text', text }] })
      })
    return `The agent stopped (${stopReason}): ${said}`
  } catch (cause) {
    signal.throwIfAborted()
    const message = `The coding agent ${agent.command} failed: ${messageOf(cause)}\n${complaints}`
    throw new AddonError('E_COMMAND_FAILED', message.trim(), {
      hint: 'The operator should check that it is installed, is signed in and speaks ACP.',
      cause,
    })
  } finally {
    signal.removeEventListener('abort', stop)
    stop()
    release()
  }
}

/** A client that reads, writes and permits edits within the folder, and nothing else. */
function fencedClient(folder: Folder): ReturnType<typeof acp.client> {
  const { fs, session } = acp.methods.client
  const inside = (path: string): string => (isAbsolute(path) ? relative(folder.dir, path) : path)
  const refuse = (error: unknown): never => {
    throw acp.RequestError.invalidParams(undefined, messageOf(error))
  }
  return acp
    .client({ name: 'addons-devkit' })
    .onRequest(fs.readTextFile, async ({ params: { path, line, limit } }) => {
      const lines = (await folder.read(inside(path)).catch(refuse)).split(/(?<=\n)/)
      return {
        content: lines
          .slice(Math.max(0, (line ?? 1) - 1))
          .slice(0, limit ?? undefined)
          .join(''),
      }
    })
    .onRequest(fs.writeTextFile, async ({ params: { path, content } }) => {
      await folder.write(inside(path), content).catch(refuse)
      return {}
    })
    .onRequest(session.requestPermission, async ({ params: { toolCall, options } }) => {
      const places = await Promise.allSettled(
        (toolCall.locations ?? []).map(({ path }) => folder.locate(inside(path))),
      )
      const allowed =
        (toolCall.kind === 'read' || toolCall.kind === 'edit') &&
        places.length > 0 &&
        places.every(({ status }) => status === 'fulfilled')
      const choice = options.find(({ kind }) => kind === (allowed ? 'allow_once' : 'reject_once'))
      return {
        outcome: choice
          ? { outcome: 'selected', optionId: choice.optionId }
          : { outcome: 'cancelled' },
      }
    })
}
