// Deno's main module. It enforces nothing: it makes the process look as it would in Node.
import { pathToFileURL } from 'node:url'

process.env = JSON.parse(process.env.ADDONS_SANDBOX_ENV ?? '{}')
process.argv.splice(1, 1)
// Deno checks no permission for what its main module imports by a fixed name.
void import(pathToFileURL(process.argv[1] as string).href)
