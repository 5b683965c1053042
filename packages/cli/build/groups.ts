import { resolve } from 'node:path'
import type { Metafile } from 'esbuild'

export const MAIN = 'src/bin.ts'

/** Modules that are loaded together. Each list is one chunk, with all that no earlier list imports. */
const TOGETHER = {
  main: [MAIN, '../core/src/json.ts'],
  integrity: ['../core/src/integrity/index.ts', '../core/src/public/integrity.ts'],
  host: ['../host/src/index.ts', '../standard/src/index.ts', 'src/features.ts'],
  mcp: ['../mcp/src/server/stdio.ts'],
}

/** The file that esbuild made for a module which is imported late. */
export function outputOf(source: string, { outputs }: Metafile): string {
  const file = Object.keys(outputs).find((file) => outputs[file].entryPoint === source)
  if (!file) throw new Error(`${source} is not imported late, so it cannot begin a chunk`)
  return file
}

/** The chunk of each of esbuild's files that the frequent commands load. */
export function groups(metafile: Metafile): Map<string, string> {
  const chunkOf = new Map<string, string>()
  const add = (file: string, chunk: string): void => {
    if (chunkOf.has(resolve(file))) return
    chunkOf.set(resolve(file), chunk)
    for (const { path, kind, external } of metafile.outputs[file].imports)
      if (kind === 'import-statement' && !external) add(path, chunk)
  }
  for (const [chunk, sources] of Object.entries(TOGETHER))
    for (const source of sources) add(outputOf(source, metafile), chunk)
  return chunkOf
}
