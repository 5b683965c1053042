import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { digest } from '../../packages/core/dist/integrity/index.js'
import { createHost } from '../../packages/host/dist/index.js'
import { pack } from '../../packages/host/dist/pack/index.js'

export const range = (length) => Array.from({ length }, (_, index) => index)

export function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), text)
  }
  return dir
}

/** A plugin with one option, and one command that has its id for a name. */
export function writeAddon(dir, id, { fields, body = '', files } = {}) {
  const manifest = {
    manifest_version: 1,
    id,
    name: id,
    description: 'Makes text.',
    author: 'Addons',
    contact: 'addons@example.com',
    type: 'plugin',
    version: '1.0.0',
    min_app_version: '3.0.0',
    entrypoint: 'index.js:default',
    ...fields,
  }
  const source = `import { BasePlugin, html } from '@addons/plugin'
export default class extends BasePlugin {
  word = this.addOption('word', 'text', { value: 'some text ' })
  constructor() {
    super()
    this.addCmd('${id}', {
      instruction: 'Make text.',
      effect: 'read',
      params: [{ name: 'bytes', type: 'int' }],
      run: ({ bytes = 10 }) => this.word.value.repeat(bytes / 10),
    })
    ${body}
  }
}`
  return writeFiles(dir, {
    'manifest.json': JSON.stringify(manifest),
    'index.js': source,
    ...files,
  })
}

/** The bytes of a ZIP of the add-on `two`. */
export async function zipTwo(folder) {
  const output = join(folder, 'two.zip')
  await pack(writeAddon(join(folder, 'two'), 'two'), { output })
  return readFileSync(output)
}

/** The add-on `one`, which has something for each command and route to act on. */
export function writeOne(folder, version = '1.0.0') {
  return writeAddon(join(folder, 'one'), 'one', {
    fields: { version, icon: 'icon.svg' },
    body: `this.addOption('go', 'button')
    this.addView('page', { html: () => html\`<p>A page</p>\` })
    this.addRoute('GET', '/ping', () => 'pong')
    this.addSubagent({ name: 'writer', description: 'Writes', systemPrompt: 'Write.', tools: [] })`,
    files: {
      'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
      'workflows/brief.yaml':
        'name: brief\ndescription: Writes\nsteps:\n  - { id: write, subagent: writer, gate: human, prompt: Write }',
    },
  })
}

/**
 * Fills a home with installed add-ons that are not enabled, and a catalog that lists them. The first
 * is really installed, and what that recorded is repeated for the others.
 */
export async function fillHome({ folder, home }, count) {
  const ids = range(count).map((index) => `a${index}`)
  const source = (id) => join(folder, 'sources', id)
  for (const id of ids) writeAddon(source(id), id)
  const host = await createHost({ home })
  await host.install(source('a0'))
  await host.close()
  const files = ['addons/.registry.json', 'addons.lock'].map((name) => join(home, name))
  const [registry, lock] = files.map((file) => JSON.parse(readFileSync(file, 'utf8')))
  for (const id of ids.slice(1)) {
    const path = `plugins/${id}`
    const sha256 = await digest(writeAddon(join(home, 'addons', path), id))
    const origin = { kind: 'directory', dir: source(id) }
    registry.items[id] = { ...registry.items.a0, path, sha256, origin }
    lock.addons[id] = { ...lock.addons.a0, sha256, source: origin }
  }
  for (const [index, record] of [registry, lock].entries())
    writeFileSync(files[index], JSON.stringify(record, null, 2))
  const common = { type: 'plugin', version: '1.0.0', description: 'Makes text.', author: 'Addons' }
  const addons = ids.map((id) => ({ ...common, id, name: id, path: `./sources/${id}` }))
  writeFiles(folder, { 'catalog.json': JSON.stringify({ addons }) })
  return { ids, catalog: join(folder, 'catalog.json') }
}
