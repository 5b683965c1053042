// Process start until commands can be listed, and what importing the author's package costs.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { digest } from '../../packages/core/dist/integrity/index.js'
import { resolvePaths } from '../../packages/host/dist/index.js'

const node = process.execPath
const built = (name) =>
  JSON.stringify(new URL(`../../packages/${name}/dist/index.js`, import.meta.url))
const peer = (name) => JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve(name)))

// Each script leaves `names`, fails unless all are there, and prints its peak memory in MiB.
const ENDING = `
if (names.length !== Number(process.argv[3])) throw new Error(names.length + ' commands are listed')
console.log(process.resourceUsage().maxRSS / 1024)`

const LISTING = `import { createHost } from ${built('host')}
const host = await createHost({ home: process.argv[2] + '/home' })
const names = host.commands().map(({ name }) => name)`

const SCRIPTS = {
  listed: LISTING,
  activated: `${LISTING}
for (const name of names) await host.call(name, { text: 'hello' })`,
  cordis: `import { readdirSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { Context } from ${peer('cordis')}
const folder = process.argv[2] + '/cordis/'
const root = new Context()
const tools = new Map()
root.provide('tools', tools)
const load = async (file) => root.plugin(await import(pathToFileURL(folder + file)))
await Promise.all(readdirSync(folder).map(load))
const names = [...tools.keys()]`,
  fastify: `import autoload from ${peer('@fastify/autoload')}
import fastify from ${peer('fastify')}
const app = fastify().decorate('tools', new Map())
await app.register(autoload, { dir: process.argv[2] + '/fastify' }).ready()
const names = [...app.tools.keys()]`,
}

const TOOL = `{
  description: 'Repeat a text.',
  parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
  run: ({ text }) => text,
}`

const addonSource = (name) => `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() {
    super()
    this.addCmd('${name}', {
      instruction: 'Repeat a text.',
      effect: 'read',
      params: [{ name: 'text', type: 'str', required: true }],
      run: ({ text }) => text,
    })
  }
}`

function write(file, content) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content))
  return file
}

async function writePinnedAddon(dir, id, command) {
  const manifest = {
    manifest_version: 1,
    id,
    type: 'plugin',
    name: id,
    description: 'Repeats a text.',
    version: '1.0.0',
    min_app_version: '3.0.0',
    author: 'Addons',
    contact: 'bench@example.com',
    entrypoint: 'index.js:default',
  }
  write(join(dir, 'index.js'), addonSource(command))
  write(join(dir, 'manifest.json'), manifest)
  write(join(dir, 'manifest.json'), { ...manifest, sha256: await digest(dir) })
}

/** The same one-command plugin `count` times, for us and for each peer. */
async function writePlugins(folder, count) {
  const { addons, profile } = await resolvePaths(join(folder, 'home'))
  const config = { version: 1, enabled: {}, names: {} }
  for (let index = 0; index < count; index++) {
    const [id, command] = [`plugin_${index}`, `echo_${index}`]
    await writePinnedAddon(join(addons, 'plugins', id), id, command)
    config.enabled[id] = true
    config.names[command] = `${id}/${command}`
    const register = `(app) => { app.tools.set('${command}', ${TOOL}) }`
    write(
      join(folder, 'cordis', `${id}.mjs`),
      `export const inject = ['tools']\nexport const apply = ${register}`,
    )
    write(join(folder, 'fastify', `${id}.mjs`), `export default async ${register}`)
  }
  write(join(profile, 'config.json'), config)
}

async function starts({ scratch, cli, interleave, timeProcess }, count, rounds) {
  const folder = join(scratch, String(count))
  await writePlugins(folder, count)
  const args = (name) => [
    write(join(scratch, `${name}.mjs`), SCRIPTS[name] + ENDING),
    folder,
    count,
  ]
  const script = (name) => timeProcess.bind(undefined, node, args(name))
  const env = { ...process.env, ADDONS_HOME: join(folder, 'home') }
  const times = await interleave(
    {
      listed: script('listed'),
      ...(count === 1000 && { activated: script('activated') }),
      cli: () => timeProcess(node, [cli, 'commands', '--json'], { env }),
      cordis: script('cordis'),
      fastify: script('fastify'),
    },
    rounds,
  )
  const best =
    times.cordis < times.fastify
      ? { peer: 'Cordis 4', theirs: times.cordis, unit: 'ms' }
      : { peer: 'Fastify autoload', theirs: times.fastify, unit: 'ms' }
  return { ...times, best, memory: (name) => Number(execFileSync(node, args(name))) }
}

// Timed inside a fresh process, for Node's own start varies by more than our import takes.
function importTime({ scratch }, specifier) {
  const file = write(
    join(scratch, 'import.mjs'),
    `const start = performance.now()\nawait import(${specifier})\nconst ms = performance.now() - start\nconsole.log(ms)`,
  )
  return Number(execFileSync(node, [file]))
}

export default async function (tools) {
  const few = await starts(tools, 100, 15)
  const many = await starts(tools, 1000, 9)
  const sdk = JSON.stringify(import.meta.resolve('@modelcontextprotocol/server'))
  const imports = await tools.interleave({
    ours: () => importTime(tools, built('plugin')),
    theirs: () => importTime(tools, sdk),
  })
  return [
    {
      work: 'Process start to commands listed, 100 add-ons',
      ours: few.listed,
      ...few.best,
    },
    { work: 'The same, 1,000 add-ons', ours: many.listed, ...many.best },
    {
      work: 'Its peak memory',
      peer: 'Fastify autoload',
      ours: many.memory('listed'),
      theirs: many.memory('fastify'),
      unit: 'MiB',
      goal: 1 / 0.6,
    },
    { work: 'The same with all 1,000 activated', ours: many.activated, ...many.best },
    { work: '`addons commands --json`, 100 add-ons', ours: few.cli, ...few.best },
    { work: '`addons commands --json`, 1,000 add-ons', ours: many.cli, ...many.best },
    {
      work: 'Importing `@addons/plugin`, over bare Node',
      peer: 'MCP server SDK',
      ...imports,
      unit: 'ms',
      goal: 10,
    },
  ]
}
