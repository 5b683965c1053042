import { AddonError } from '@addons/core'
import { isChatCommand } from '@addons/features/chat-commands'
import type { Grounded } from '@addons/features/retrieval'
import type { Approve, ChatAttachment, Host, Message } from '@addons/host'
import type { Send } from '../../http.js'
import { Questions } from '../../questions.js'
import { noteHidden } from './hidden.js'
import { inspect } from './inspector.js'
import { asShown } from './saved.js'
import { takesAttachments } from './setup.js'
import { masked, shownParts } from './shown.js'
import type { CallBlock, TurnItem, TurnRequest } from './types.js'

/** A turn that a page has asked for. */
export interface PageTurn extends TurnRequest {
  files: File[]
  send: Send<TurnItem>
  signal: AbortSignal
}

interface Running {
  conversation: string
  stopper: AbortController
  ended: Promise<void>
}

/** Runs the turns of all pages. */
export class Turns {
  readonly approvals = new Questions<boolean | 'always'>()
  readonly #host: Host
  readonly #running = new Set<Running>()

  constructor(host: Host) {
    this.#host = host
  }

  /** One at a time in each conversation, so that a stopped turn is stored before the next reads it. */
  async take(turn: PageTurn): Promise<void> {
    const { conversation } = turn
    const stopper = new AbortController()
    const signal = AbortSignal.any([turn.signal, stopper.signal])
    const earlier = this.#of(conversation).map(({ ended }) => ended)
    const ended = Promise.allSettled(earlier).then(() =>
      signal.aborted ? undefined : this.#run({ ...turn, signal }),
    )
    const running = { conversation, stopper, ended }
    this.#running.add(running)
    await ended.finally(() => this.#running.delete(running))
  }

  /** Cancels the turns of a conversation, or of all, and waits until they are stored. */
  async stop(conversation?: string): Promise<void> {
    const turns = conversation === undefined ? [...this.#running] : this.#of(conversation)
    for (const { stopper } of turns) stopper.abort()
    await Promise.allSettled(turns.map(({ ended }) => ended))
  }

  #of(conversation: string): Running[] {
    return [...this.#running].filter((turn) => turn.conversation === conversation)
  }

  async #run(turn: PageTurn): Promise<void> {
    const host = this.#host
    const { conversation, model, agent, send, signal } = turn
    const { message, sources, attachments } = await this.#ground(turn)
    let begun = false
    const shown = new Set<string>()
    const unasked = new Map<string, CallBlock>()
    let added: Message[] = []
    const stopInspecting = turn.inspect
      ? await inspect(host, conversation, (event) => void send({ type: 'event', event }))
      : undefined
    try {
      const parts = host.chat(message, {
        conversation,
        attachments,
        model,
        signal,
        agent: agent ? { id: agent } : undefined,
        approve: this.#approver(turn, unasked),
        onMessages(messages) {
          added = messages
        },
      })
      for await (const item of shownParts(host, parts)) {
        // Not sooner, for the turn may still refuse an attachment.
        if (!begun) await send({ type: 'sources', sources: sources.map((one) => host.redact(one)) })
        begun = true
        if (item.type === 'call') {
          shown.add(item.id)
          unasked.set(item.id, item)
        }
        if (item.type === 'update') unasked.delete(item.id)
        await send(item)
      }
    } finally {
      await stopInspecting?.()
      const calls = added.flatMap((one) => (one.role === 'assistant' && one.toolCalls) || [])
      await noteHidden(
        host,
        conversation,
        calls.filter(({ id }) => !shown.has(id)).map((call) => asShown(call).name),
      )
    }
  }

  async #ground({
    message,
    index,
    agent,
    files,
    signal,
  }: PageTurn): Promise<Grounded & { attachments?: ChatAttachment[] }> {
    const bare = index === undefined && files.length === 0
    if (bare || isChatCommand(this.#host, message)) return { message, sources: [] }
    if (files.length > 0 && !(await takesAttachments(this.#host, agent))) {
      throw new AddonError('E_INPUT_REFUSED', 'An add-on has switched attachments off', {
        hint: 'Remove the files, and send the message again.',
      })
    }
    const attachments = await Promise.all(
      files.map(async (file) => {
        const data = new Uint8Array(await file.arrayBuffer())
        return { name: file.name || 'file', mime: file.type, data }
      }),
    )
    const { withMaterial } = await import('@addons/features/retrieval')
    const grounded = await withMaterial(this.#host, message, { index, signal })
    const sources = [...new Set([...attachments.map(({ name }) => name), ...grounded.sources])]
    return { message: grounded.message, sources, attachments }
  }

  #approver({ send, signal }: PageTurn, unasked: Map<string, CallBlock>): Approve {
    return async ({ name, addon, args: given }) => {
      const args = masked(this.#host, given)
      // A request does not carry its call's id, and validation may have added defaults.
      const named = [...unasked.values()].filter((one) => one.name === name)
      const call = named.find((one) => one.args === args || named.length === 1)?.id
      if (call !== undefined) unasked.delete(call)
      const approved = await this.approvals.ask(
        (id) => void send({ type: 'approval', approval: { id, call, name, addon, args } }),
        signal,
      )
      await send({ type: 'approval' })
      return approved
    }
  }
}
