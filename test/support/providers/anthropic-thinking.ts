// Claude binds a thinking block to the system prompt, the tools and every block before it.
import type { Placed } from './anthropic.js'
import { type Asked, type Json, refuse, seal } from './service.js'

const BETA = 'thinking-binding-controls-2026-08-01'

/** The signature of a thinking block that follows these blocks. */
export function signThinking(thinking: string, before: Placed[], { body }: Asked) {
  // A breakpoint of the cache may move, and earlier thinking may be left out.
  const bare = ({ cache_control: _moves, ...rest }: Json) => rest
  const system =
    typeof body.system === 'string' ? [{ type: 'text', text: body.system }] : body.system
  const blocks = before.filter(({ block }) => block.type !== 'thinking')
  const prefix = [
    system?.map(bare),
    body.tools?.map(bare),
    blocks.map(({ role, block }) => [role, bare(block)]),
  ]
  return `${seal('anthropic', thinking)}.${seal(prefix)}`
}

/** Refuses thinking that is not Claude's, or that has been moved to another conversation. */
export function checkThinking(blocks: Placed[], asked: Asked) {
  const { type, block_binding: binding } = asked.body.thinking ?? {}
  if (type === 'enabled')
    refuse('"thinking.type.enabled" is not supported for this model. Use "thinking.type.adaptive".')
  if (binding && !asked.headers['anthropic-beta']?.includes(BETA)) {
    refuse('thinking.adaptive.block_binding: Extra inputs are not permitted')
  }
  for (const [index, { at, block }] of blocks.entries()) {
    if (block.type !== 'thinking') continue
    if (block.cache_control) refuse(`${at}.thinking.cache_control: Extra inputs are not permitted`)
    const [text, prefix] = signThinking(block.thinking, blocks.slice(0, index), asked).split('.')
    const invalid = `${at}: Invalid \`signature\` in \`thinking\` block`
    if (!block.signature?.startsWith(`${text}.`)) refuse(invalid)
    // There are two ways on: to leave the block out, or to ask the service to drop it.
    if (
      block.signature !== `${text}.${prefix}` &&
      binding?.prefix_mismatch_behavior !== 'drop_block'
    ) {
      refuse(
        `${invalid}. The block is bound to a different conversation. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block". That setting requires the \`${BETA}\` value in the \`anthropic-beta\` header.`,
      )
    }
  }
}
