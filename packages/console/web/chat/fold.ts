import type { Block, ShownTurn, TurnItem } from '../../src/api/chat.js'

/** The turn after one more streamed item. What did not change keeps its identity. */
export function fold(turn: ShownTurn, item: TurnItem): ShownTurn {
  const { blocks } = turn
  switch (item.type) {
    case 'text':
    case 'reasoning': {
      const last = blocks.at(-1)
      if (last?.type !== item.type) return { ...turn, blocks: [...blocks, item] }
      return { ...turn, blocks: blocks.with(-1, { ...item, text: last.text + item.text }) }
    }
    case 'call':
    case 'notice':
      return { ...turn, blocks: [...blocks, item] }
    case 'update': {
      // An agent's inner turns can repeat an id.
      const at = blocks.findLastIndex((block) => block.type === 'call' && block.id === item.id)
      const call = blocks[at]
      return call ? { ...turn, blocks: blocks.with(at, { ...call, ...item.change }) } : turn
    }
    case 'sources':
      return { ...turn, sources: item.sources }
    case 'approval':
      return { ...turn, approval: item.approval }
    case 'event':
      return { ...turn, events: [...(turn.events ?? []), item.event] }
    case 'finish':
      return { ...turn, reason: item.reason, blocks: withAnswer(blocks, item.text, item.reason) }
  }
}

/** Listeners may have changed the answer since it was streamed. */
function withAnswer(blocks: Block[], text: string, reason: string): Block[] {
  if (!text) return blocks
  const last = blocks.at(-1)
  if (last?.type !== 'text') return reason === 'stop' ? [...blocks, { type: 'text', text }] : blocks
  return last.text.endsWith(text) ? blocks : blocks.with(-1, { type: 'text', text })
}
