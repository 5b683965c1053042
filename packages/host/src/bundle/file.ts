import { lstat, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError, messageOf } from '@addons/core/internal'
import { unreadable } from '@addons/core/internal/integrity'
import { listFaults } from '@addons/core/internal/manifest'
import { BUNDLE_FILES } from '../sources/roots.js'
import { failedWith } from '../storage/files.js'

const MOST_BYTES = 256 * 1024
const MOST_LEVELS = 64

/** The bundle's file in `dir`, in any letter case. Ours goes before protoAgent's. */
export async function findBundleFile(dir: string): Promise<string | undefined> {
  const present = await readdir(dir).catch((error): string[] => {
    if (failedWith(error, 'ENOENT', 'ENOTDIR')) return []
    throw unreadable(dir, error)
  })
  const [name] = BUNDLE_FILES.flatMap((known) =>
    present.filter((each) => each.toLowerCase() === known),
  )
  return name && join(dir, name)
}

/** The data in a bundle's file. */
export async function readYaml(file: string): Promise<unknown> {
  const text = await readText(file)
  const { isPair, LineCounter, parseDocument, visit } = await import('yaml')
  const lineCounter = new LineCounter()
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    schema: 'core',
    resolveKnownTags: false,
  })
  const faults = [...document.errors, ...document.warnings].map(({ message, pos }) => {
    const { line, col } = lineCounter.linePos(pos[0])
    return `line ${line}, column ${col}: ${message}`
  })
  if (faults.length > 0) throw bundleError(file, faults)
  try {
    visit(document, (_key, node, path) => {
      if (path.filter((each) => !isPair(each)).length > MOST_LEVELS) {
        throw new Error(`it is nested more than ${MOST_LEVELS} deep`)
      }
      const scalar = node as { value?: unknown; source?: string } | null
      if (typeof scalar?.value !== 'number') return
      // Outside `config` all is text, and the ref 1.10 must not become 1.1.
      if (String(path.find(isPair)?.key) !== 'config') scalar.value = scalar.source
      else if (!Number.isFinite(scalar.value))
        throw new Error(`${scalar.source} is not a JSON number`)
    })
    return JSON.parse(JSON.stringify(document.toJS()))
  } catch (error) {
    throw bundleError(file, [messageOf(error)])
  }
}

/** One error that lists every fault. */
export function bundleError(file: string, faults: readonly string[]): AddonError {
  return new AddonError('E_BUNDLE_INVALID', listFaults(file, faults), {
    hint: 'Correct the file. It needs an "id", and "plugins": a list of { id, url, ref } or { id, builtin: true }.',
  })
}

async function readText(file: string): Promise<string> {
  const fail = (error: unknown): never => {
    throw unreadable(file, error)
  }
  const stats = await lstat(file).catch(fail)
  if (!stats.isFile()) throw bundleError(file, ['it must be a plain file, not a link or a folder'])
  if (stats.size > MOST_BYTES) {
    throw new AddonError('E_TOO_LARGE', `${file} is larger than 256 KiB`, {
      hint: 'Split it into several bundles.',
    })
  }
  const bytes = await readFile(file).catch(fail)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw bundleError(file, ['it is not saved as UTF-8'])
  }
}
