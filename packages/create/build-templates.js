// Fills dist/templates with our own templates, and with one made from each type's tutorial, so that
// what `addons create --type` gives is the example that the manual shows and CI tests.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'

const EXAMPLES = '../../examples'
const TARGET = 'dist/templates'
// Not imported from core, which may not be built yet.
const STATIC = new Set(['theme', 'locale'])
const CODE_FREE = new Set([...STATIC, 'skill', 'bundle'])
const LEFT_OUT = new Set([
  'node_modules',
  '.turbo',
  'package.json',
  'manifest.json',
  'tsconfig.json',
])
const RELEASING = `
## Releasing

Put your own name, contact and description in \`manifest.json\`. For each release, raise \`version\` there and in \`package.json\`, and pin the files with \`addons hash . --write\`. Then do one of these:

| Publish with | Users run \`addons install\` on |
| --- | --- |
| \`addons pack .\` | The ZIP, or its URL |
| A commit, tagged \`v<version>\` and pushed | \`<repository>#v<version>\` |
| \`npm publish\`, once \`files\` in \`package.json\` names each top-level file and folder | \`npm:__id__\` |
`

rmSync(TARGET, { recursive: true, force: true })
cpSync('templates', TARGET, { recursive: true })
for (const type of readdirSync(TARGET)) {
  const file = join(TARGET, type, 'package.json')
  const own = existsSync(file) ? read(file) : {}
  if (own.devDependencies)
    write(file, json({ ...own, devDependencies: published(own.devDependencies) }))
}
const base = {
  manifest: read('templates/plugin/manifest.json'),
  package: read('templates/plugin/package.json'),
}

for (const name of readdirSync(EXAMPLES)) {
  const dir = join(EXAMPLES, name)
  if (!existsSync(join(dir, 'manifest.json'))) continue
  const manifest = read(join(dir, 'manifest.json'))
  const target = join(TARGET, manifest.type)
  if (existsSync(target)) continue
  for (const file of filesIn(dir)) {
    const text = readFileSync(join(dir, file), 'utf8')
    write(join(target, file), withPlaceholder(text, file, name, manifest.id))
  }
  const { id, name: title, version, min_app_version, author, contact } = base.manifest
  const own = { id, name: title, version, min_app_version, author, contact }
  write(
    join(target, 'manifest.json'),
    json({ ...manifest, ...own, $schema: undefined, sha256: undefined }),
  )
  const packaged = STATIC.has(manifest.type) ? staticPackage(manifest) : packageFor(dir, manifest)
  write(join(target, 'package.json'), json(packaged))
}

// What compiles and tests code goes only to the types that have some.
const types = readdirSync(TARGET).filter((name) => /^[a-z]/.test(name))
for (const name of ['tsconfig.json', '_github']) {
  const common = join(TARGET, '_common', name)
  for (const type of types.filter((type) => !CODE_FREE.has(type)))
    cpSync(common, join(TARGET, type, name), { recursive: true, force: false })
  rmSync(common, { recursive: true })
}

for (const type of types.filter((type) => type !== 'bundle'))
  appendFileSync(join(TARGET, type, 'README.md'), RELEASING)

/** A theme or locale pack has a package.json only so that it can be published to npm. */
function staticPackage({ description, type }) {
  return {
    ...base.package,
    description,
    files: [type, 'manifest.json'].sort(),
    scripts: {
      dev: 'addons install . --link --force',
      prepublishOnly: base.package.scripts.prepublishOnly,
    },
    devDependencies: published({ '@addons/cli': 'workspace:^' }),
  }
}

function packageFor(dir, { description }) {
  const { dependencies, devDependencies } = existsSync(join(dir, 'package.json'))
    ? read(join(dir, 'package.json'))
    : {}
  const { '@addons/plugin': _, ...tools } = base.package.devDependencies
  const held = filesIn(dir).map((file) => file.split('/')[0])
  return {
    ...base.package,
    description,
    // Every file of the folder, so that the tarball has its digest.
    files: [...new Set([...base.package.files, ...held])]
      .filter((name) => name !== 'README.md')
      .sort(),
    dependencies: dependencies && published(dependencies),
    devDependencies: published({ ...tools, ...devDependencies }),
  }
}

/** Ranges that mean something outside this workspace. */
function published(dependencies) {
  const catalog = readFileSync('../../pnpm-workspace.yaml', 'utf8')
  const ranges = Object.entries(dependencies).map(([name, range]) => {
    if (range.startsWith('workspace:')) return [name, `^${versionOf(name)}`]
    return [
      name,
      range === 'catalog:' ? catalog.match(new RegExp(`^  '?${name}'?: (.+)`, 'm'))[1] : range,
    ]
  })
  return Object.fromEntries(ranges.sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Each of our packages has a version of its own. */
function versionOf(name) {
  return read(`${name.replace('@addons', '..')}/package.json`).version
}

/** In code the id counts only where it starts a string, for it may be an ordinary word too. */
function withPlaceholder(text, file, folder, id) {
  if (!file.endsWith('.md'))
    return text.replace(new RegExp(`(?<=['"\`])${id}(?=['"\`/])`, 'g'), '__id__')
  return text
    .replaceAll(`examples/${folder}`, '.')
    .replace(/\[([^\]]+)\]\(\.\.\/[^)]+\)/g, '$1')
    .replace(/^# .+/, '# __title__')
    .replace(/^.*addons .*$|`[^`\n]+`/gm, (code) =>
      code.replace(new RegExp(`(?<![\\w-])${id}(?![\\w-])`, 'g'), '__id__'),
    )
}

function filesIn(dir, prefix = '') {
  return readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name
    if (LEFT_OUT.has(path)) return []
    return entry.isDirectory() ? filesIn(dir, `${path}/`) : [path]
  })
}

function read(file) {
  return JSON.parse(readFileSync(file, 'utf8'))
}

function json(value) {
  return `${JSON.stringify(value, null, 2)}\n`
}

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
