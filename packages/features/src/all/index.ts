import type { Feature } from '@addons/host'
import { channels } from '../channels/index.js'
import { chatCommands } from '../chat-commands/index.js'
import { engines } from '../engines/index.js'
import { goals } from '../goals/index.js'
import { media } from '../media/index.js'
import { selectors } from '../selectors/index.js'
import { skills } from '../skills/index.js'
import { subagents } from '../subagents/index.js'
import { workflows } from '../workflows/index.js'

/** Every feature of the agent surface. Add `background()` to run what works without a caller. */
export function allFeatures(): Feature[] {
  return [
    subagents(),
    chatCommands(),
    skills(),
    workflows(),
    channels(),
    media(),
    engines(),
    goals(),
    selectors(),
  ]
}
