export * from './protocol.js'
export { splitMessage } from './split.js'
export { fromStartStop, type StartStopChannel } from './start-stop.js'
export type { ChannelConnection, ChannelMessage, ChatAdapter, Receipt } from './types.js'
