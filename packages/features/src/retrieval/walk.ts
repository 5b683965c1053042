import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'

const LITTER = /^(\.|~\$|(node_modules|__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$)/i
const KEY_FILE =
  /\.(pem|key|p12|pfx|ppk|jks|keystore|kdbx|env|tfvars|tfstate)$|^id_(rsa|dsa|ecdsa|ed25519)|^(credentials|secrets?|client_secret.*|service[-_]?account.*)\.(json|ya?ml|toml|ini)$|^credentials$/i

/** The rules of one `.gitignore`. */
interface Rules {
  folder: string
  patterns: Ignore
}

/** What a folder holds. */
export interface Walked {
  files: string[]
  skipped: { source: string; reason: string }[]
  /** Folders that could not be listed. What the index has from them is kept. */
  unreadable: { source: string; error: unknown }[]
}

/** Lists the files worth indexing. Links are not followed, so it cannot loop or leave the folder. */
export async function walk(
  root: string,
  homes: readonly string[],
  signal?: AbortSignal,
): Promise<Walked> {
  const walked: Walked = { files: [], skipped: [], unreadable: [] }

  async function visit(folder: string, outer: Rules[]): Promise<void> {
    signal?.throwIfAborted()
    const listing = await Promise.all([
      readdir(folder, { withFileTypes: true }),
      rulesIn(folder),
    ]).catch((error) => void walked.unreadable.push({ source: folder, error }))
    if (!listing) return
    const [children, own] = listing
    const rules = [...outer, ...own]
    for (const child of children.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      const source = join(folder, child.name)
      if (LITTER.test(child.name) || isIgnored(rules, source, child.isDirectory())) continue
      const skip = (reason: string): unknown => walked.skipped.push({ source, reason })
      if (homes.includes(source)) skip("It holds this host's settings and conversations")
      else if (child.isDirectory()) await visit(source, rules)
      else if (child.isSymbolicLink()) skip('It is a link')
      else if (!child.isFile()) skip('It is not a regular file')
      else if (KEY_FILE.test(child.name)) skip('It looks like a file of keys')
      else walked.files.push(source)
    }
  }

  await visit(root, await rulesAbove(root))
  return walked
}

/** The rules of the repository around a folder. A folder that they ignore was named, so is wanted. */
async function rulesAbove(root: string): Promise<Rules[]> {
  const rules: Rules[] = []
  for (let folder = root; !existsSync(join(folder, '.git')); ) {
    if (folder === dirname(folder)) return []
    folder = dirname(folder)
    rules.unshift(...(await rulesIn(folder)))
  }
  return isIgnored(rules, root, true) ? [] : rules
}

async function rulesIn(folder: string): Promise<Rules[]> {
  const file = join(folder, '.gitignore')
  if (!existsSync(file)) return []
  return [{ folder, patterns: ignore().add(new TextDecoder().decode(await readFile(file))) }]
}

function isIgnored(rules: Rules[], path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const name = relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : '')
    const { ignored, unignored } = patterns.test(name)
    if (ignored || unignored) return ignored
  }
  return false
}
