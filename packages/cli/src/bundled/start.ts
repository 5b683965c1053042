import { join } from 'node:path'
import { runCached } from './code-cache.js'

/** The bundle's file name, which the build fills in. */
declare const BUNDLE: string

// Each command runs other code. These are started most often, so each has a cache of just its own.
const FREQUENT = ['hash', 'mcp', 'commands', 'call']

runCached(join(__dirname, BUNDLE), process.argv.find((word) => FREQUENT.includes(word)) ?? 'other')
