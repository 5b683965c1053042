import type { Json, ToolCall } from '@addons/core/internal'
import { parseOrText } from '../reason.js'
import type { CallPiece } from './chunks.js'

interface Joined {
  call: ToolCall
  index: number | undefined
}

/** Joins the pieces of streamed calls, from servers that omit or repeat their indexes and ids. */
export class CallJoiner {
  /** What the server attached to a call, such as Gemini's thought signature. */
  readonly attached = new Map<ToolCall, Json>()
  readonly #joined: Joined[] = []

  get calls(): ToolCall[] {
    return this.#joined.map(({ call }) => call)
  }

  add(piece: CallPiece): void {
    const index = piece.index ?? undefined
    const given = piece.function?.arguments ?? ''
    const text = typeof given === 'string' ? given : JSON.stringify(given)
    let call = this.#continued(piece, index, text)
    if (!call) {
      call = { id: '', name: '', arguments: '' }
      this.#joined.push({ call, index })
    }
    call.id ||= piece.id ?? ''
    call.name ||= piece.function?.name ?? ''
    call.arguments += text
    if (piece.extra_content != null) this.attached.set(call, piece.extra_content)
  }

  #continued(piece: CallPiece, index: number | undefined, text: string): ToolCall | undefined {
    const { call } =
      this.#joined.findLast(
        (joined) =>
          (index === undefined || joined.index === index) &&
          (!piece.id || !joined.call.id || joined.call.id === piece.id),
      ) ?? {}
    const name = piece.function?.name
    if (!call?.name || !name || piece.id) return call
    // Where neither index nor id tells two calls apart, a name with new arguments does.
    const another =
      name !== call.name || (text.startsWith('{') && parseOrText(call.arguments) !== call.arguments)
    return another ? undefined : call
  }
}
