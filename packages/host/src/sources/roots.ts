import { AddonError } from '@addons/core'
import { isAlwaysLeftOut } from '@addons/core/internal/integrity'
import { partsOf } from './checks.js'
import { MOST_FILES } from './limits.js'
import { type Member, tooMuch } from './members.js'

/** The names that a bundle's file may have. */
export const BUNDLE_FILES = ['addons.bundle.yaml', 'addons.bundle.yml', 'protoagent.bundle.yaml']

/** A folder that holds one of these is an add-on or a bundle. */
const ROOT_FILES: readonly string[] = ['manifest.json', 'plugin.json', ...BUNDLE_FILES]

const MOST_NAMED = 10

/** Which folder of an archive is wanted. */
export interface RootOptions {
  /** From the top of the archive, or from a folder that wraps everything. */
  path?: string
  /** The top folder is the server's, so `path` starts below it and errors leave it out. */
  stripTop?: boolean
}

/** The add-on's or bundle's folder among `members`, as `''` or `a/b/`. */
export async function findRoot(
  members: AsyncIterable<Member>,
  shown: string,
  { path, stripTop }: RootOptions,
): Promise<string> {
  const tops = new Set<string>()
  const roots = new Set<string>()
  let misnamed: string | undefined
  for await (const member of members) {
    const parts = member.path.split('/')
    if (member.kind === 'folder' || parts.some(isAlwaysLeftOut)) continue
    if (tops.size < 2) tops.add(parts.length > 1 ? `${parts[0]}/` : '')
    const name = parts.at(-1) as string
    // Other tools keep a plugin.json of their own in a folder such as .claude-plugin.
    if (name === 'plugin.json' && parts.at(-2)?.startsWith('.')) continue
    if (ROOT_FILES.includes(name)) roots.add(member.path.slice(0, -name.length))
    else if (/^manifest\.json(\.txt|\.json)?$/i.test(name)) misnamed ??= member.path
    if (roots.size > MOST_FILES) throw tooMuch(shown, '20,000 files')
  }

  const wrapper = tops.size === 1 ? ([...tops][0] as string) : ''
  const base = stripTop ? wrapper : ''
  const outermost = [...roots].filter((root) => !isNested(roots, root)).sort()
  const names = outermost.slice(0, MOST_NAMED).map((root) => root.slice(base.length, -1) || '.')
  const listed = names.join(', ') + (outermost.length > MOST_NAMED ? ' and more' : '')
  const wanted = partsOf(path ?? '').join('/')

  if (wanted) {
    for (const candidate of [`${base}${wanted}/`, `${wrapper}${wanted}/`]) {
      const root = [...roots].find((root) => root.normalize() === candidate.normalize())
      if (root !== undefined) return root
    }
    throw new AddonError('E_MANIFEST_MISSING', `${shown} has no manifest.json in "${path}"`, {
      hint: listed
        ? `Give the option "path" one of: ${listed}.`
        : 'Check that it is the right archive.',
    })
  }
  if (outermost.length > 1) {
    throw new AddonError('E_SOURCE_INVALID', `${shown} holds several add-ons: ${listed}`, {
      hint: 'Choose one.',
      fixes: [{ action: 'retry', option: 'path', value: names[0] }],
    })
  }
  if (outermost[0] !== undefined) return outermost[0]
  const found = misnamed ? `, only ${misnamed}` : ''
  throw new AddonError('E_MANIFEST_MISSING', `${shown} has no manifest.json${found}`, {
    hint: misnamed
      ? 'Rename that to exactly manifest.json.'
      : 'Check that it is the right archive. "addons pack <folder>" makes one.',
  })
}

function isNested(roots: Set<string>, root: string): boolean {
  let outer = ''
  for (const part of root.split('/').slice(0, -1)) {
    if (roots.has(outer)) return true
    outer += `${part}/`
  }
  return false
}
