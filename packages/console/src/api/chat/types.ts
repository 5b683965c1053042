import type { Fix } from '@addons/core'
import type { ErrorData, Progress } from '@addons/core/internal'

/** What the pickers and the composer offer. */
export interface ChatSetup {
  /** The app's model. Empty if none is set. */
  model: string
  agents: { id: string; name: string }[]
  indexes: string[]
  attachments: boolean
}

/** One provider's models, each as `provider/model`. */
export interface ModelListing {
  models: string[]
}

/** A message, and how to answer it. */
export interface TurnRequest {
  conversation: string
  message: string
  model?: string
  agent?: string
  index?: string
  /** Whether to send the turn's events too. */
  inspect?: boolean
}

/** How a call ended. */
export interface CallOutcome {
  text: string
  failed: boolean
  /** The grants that it was denied for want of. */
  fixes?: Fix[]
  html?: string
  /** What the model was offered to see, as data URLs. They are not saved. */
  images?: string[]
}

/** A model's call. Its arguments are JSON text. */
export interface CallBlock {
  type: 'call'
  id: string
  name: string
  args: string
  progress?: Progress
  outcome?: CallOutcome
}

/** One piece of an answer. */
export type Block = { type: 'text' | 'reasoning' | 'notice'; text: string } | CallBlock

/** A destructive call that waits for the user. */
export interface Approval {
  id: string
  /** The block that it belongs to. A hidden command has none. */
  call?: string
  name: string
  addon: string
  args: string
}

/** An event as the last listener left it. */
export interface InspectedEvent {
  name: string
  /** Milliseconds since the turn began. */
  at: number
  payload: string
}

/** A message with its answer. */
export interface ShownTurn {
  message: string
  sources: string[]
  blocks: Block[]
  approval?: Approval
  events?: InspectedEvent[]
  reason?: string
  error?: ErrorData
}

/** Some turns of a saved conversation. */
export interface SavedTurns {
  /** How many come before these. */
  start: number
  turns: ShownTurn[]
}

/** What a running turn streams. */
export type TurnItem =
  | Block
  | { type: 'sources'; sources: string[] }
  | { type: 'update'; id: string; change: Pick<CallBlock, 'progress' | 'outcome'> }
  | { type: 'approval'; approval?: Approval }
  | { type: 'event'; event: InspectedEvent }
  | { type: 'finish'; reason: string; text: string }
