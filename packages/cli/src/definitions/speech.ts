import type { Definition } from '../definition.js'

/** Commands that speak and transcribe. */
export const SPEECH: Definition[] = []
