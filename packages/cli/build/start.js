// What `bin/addons.js` runs. The build fills in ENTRY, the name of the first chunk.
import { importFrom } from '../../host/src/loading/import-from.ts'
import { Chunks } from '../src/bundled/chunks.ts'

// Each command runs other code. These are started most often, so each has a cache of just its own.
const FREQUENT = ['hash', 'mcp', 'commands', 'call']
const use = process.argv.find((word) => FREQUENT.includes(word)) ?? 'other'

void new Chunks(__dirname, use, importFrom).load(ENTRY)
