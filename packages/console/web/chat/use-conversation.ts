import type { ErrorData } from '@addons/core'
import { useRef, useState } from 'react'
import type { SavedTurns, ShownTurn, TurnItem, TurnRequest } from '../../src/api/chat.js'
import { ApiError, api } from '../server/api.js'
import { fold } from './fold.js'

// Each painting parses the growing answer again.
const PAINT_MS = 50

/** What the user has typed and attached. */
export interface Draft {
  message: string
  files: File[]
}

type Choices = Omit<TurnRequest, 'conversation' | 'message'>

interface State extends SavedTurns {
  id: string
  loading?: boolean
  running?: boolean
  error?: Error
}

export interface Conversation extends State {
  /** Opens a saved conversation, or with no id a new one. */
  open(id?: string): void
  showEarlier(): void
  /** Gives false if it failed or was refused before any answer. */
  send(draft: Draft, choices: Choices): Promise<boolean>
  stop(): void
}

/** The conversation on screen. Leaving it stops its turn. */
export function useConversation(): Conversation {
  const [state, setState] = useState(fresh)
  const visit = useRef(new AbortController())
  const stopper = useRef<AbortController>(undefined)

  /** Gives a way to change the state, which does nothing once another conversation is open. */
  const updater = (): ((change: (old: State) => Partial<State>) => void) => {
    const { signal } = visit.current
    return (change) => {
      if (!signal.aborted) setState((old) => ({ ...old, ...change(old) }))
    }
  }

  const load = async (query: Record<string, string>): Promise<void> => {
    const update = updater()
    update(() => ({ loading: true, error: undefined }))
    try {
      const path = `chat/conversation?${new URLSearchParams(query)}`
      const { start, turns } = await api.json<SavedTurns>('GET', path)
      update((old) => ({ loading: false, start, turns: [...turns, ...old.turns] }))
    } catch (error) {
      update(() => ({ loading: false, error: error as Error }))
    }
  }

  const send = async (draft: Draft, choices: Choices): Promise<boolean> => {
    const update = updater()
    stopper.current = new AbortController()
    const signal = AbortSignal.any([visit.current.signal, stopper.current.signal])
    let turn: ShownTurn = { message: draft.message, sources: [], blocks: [] }
    let painting: number | undefined
    const paint = (): void => {
      painting = undefined
      update((old) => ({ turns: old.turns.with(-1, turn) }))
    }
    update((old) => ({ running: true, turns: [...old.turns, turn] }))
    try {
      const form = formOf(state.id, draft, choices)
      for await (const item of api.stream<TurnItem>('POST', 'chat/turns', form, signal)) {
        turn = fold(turn, item)
        painting ??= window.setTimeout(paint, PAINT_MS)
      }
    } catch (error) {
      if (!signal.aborted) turn = { ...turn, error: dataOf(error as Error) }
    }
    clearTimeout(painting)
    const reason = turn.reason ?? (turn.error ? undefined : 'cancelled')
    turn = { ...turn, approval: undefined, reason }
    paint()
    update(() => ({ running: false }))
    return turn.blocks.length > 0 || !(turn.error || reason === 'refused')
  }

  return {
    ...state,
    send,
    stop: () => stopper.current?.abort(),
    showEarlier: () => void load({ id: state.id, before: String(state.start) }),
    open(id) {
      if (id === state.id && state.running) return
      visit.current.abort()
      visit.current = new AbortController()
      setState({ ...fresh(), ...(id !== undefined && { id }) })
      if (id !== undefined) void load({ id })
    },
  }
}

function fresh(): State {
  // randomUUID is missing where the console is served over plain HTTP under a name.
  const random = crypto.getRandomValues(new Uint32Array(3))
  return { id: [...random].map((part) => part.toString(36)).join(''), start: 0, turns: [] }
}

function formOf(conversation: string, { message, files }: Draft, choices: Choices): FormData {
  const form = new FormData()
  form.set('conversation', conversation)
  form.set('message', new Blob([message]))
  for (const [name, value] of Object.entries(choices)) if (value) form.set(name, String(value))
  for (const file of files) form.append('files[]', file)
  return form
}

function dataOf(error: Error): ErrorData {
  return error instanceof ApiError ? error.data : { code: 'E_UNCAUGHT', message: error.message }
}
