// These lists decide digests: a name added here changes the pin of any add-on that has it.
const LITTER = new Set([
  '.ds_store',
  '__macosx',
  '.appledouble',
  '.fseventsd',
  '.spotlight-v100',
  '.trashes',
  'icon\r',
  'thumbs.db',
  'ehthumbs.db',
  'desktop.ini',
  '$recycle.bin',
  '.directory',
])
const LITTER_PATTERN = /^\._|:zone\.identifier$/

const NEVER_SHIPPED = new Set([
  '.git',
  '.hg',
  '.svn',
  'node_modules',
  '.env',
  '.envrc',
  '.npmrc',
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
  'deno.lock',
  '.addonignore',
  '.gitignore',
  '.npmignore',
  'npm-debug.log',
])
// npm drops swap and merge files from every tarball, so every other source must too.
const NEVER_SHIPPED_PATTERN = /^\.env\.|^\..*\.swp$|\.orig$/

/** Whether a file or folder of this name is something that an operating system leaves behind. */
export function isLitter(name: string): boolean {
  const lowercase = name.toLowerCase()
  return LITTER.has(lowercase) || LITTER_PATTERN.test(lowercase)
}

/** Whether the selection leaves out a file or folder of this name, whatever ignore files say. */
export function isAlwaysLeftOut(name: string): boolean {
  const lowercase = name.toLowerCase()
  return NEVER_SHIPPED.has(lowercase) || NEVER_SHIPPED_PATTERN.test(lowercase) || isLitter(name)
}
