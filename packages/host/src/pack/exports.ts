import { resolve } from 'node:path'
import { AddonError } from '@addons/core'
import type { Manifest } from '@addons/core/manifest'
import type { BuildFailure } from 'esbuild'
import { importEsbuild } from '../loading/esbuild.js'
import { parseEntrypoint } from '../loading/loader.js'

const ENTRY = '<entrypoints>'

/** Refuses an entrypoint whose file or export is plainly missing, and runs none of its code. */
export async function checkExports(dir: string, { id, entrypoint }: Manifest): Promise<void> {
  if (entrypoint.length === 0) return
  const lines = entrypoint.map((text, i) => {
    const { file, symbol } = parseEntrypoint(id, text)
    return `export { ${JSON.stringify(symbol)} as entry${i} } from ${JSON.stringify(`./${file}`)}`
  })
  const { build } = await importEsbuild()
  await build({
    stdin: { contents: lines.join('\n'), resolveDir: resolve(dir), sourcefile: ENTRY },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
    logLevel: 'silent',
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure
    // Faults inside the files are for the loader to judge, which compiles by rules of its own.
    const place = failure.errors.find(({ location }) => location?.file.endsWith(ENTRY))?.location
    if (!place) return
    const message = `The manifest's entrypoint is "${entrypoint[place.line - 1]}", and there is no such export`
    throw new AddonError('E_ENTRYPOINT_INVALID', message, {
      hint: 'If you renamed the class or its file, change "entrypoint" in manifest.json too.',
      addon: id,
    })
  })
}
