import { execFile } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { AddonError } from '@addons/core'
import { build } from 'esbuild'
import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { ageFiles } from '../../../test/support/time.js'
import { openHost } from './hosts.js'
import {
  code,
  leftovers,
  listed,
  open,
  plugin,
  registryOf,
  watchingWrites,
} from './support/install.js'

const outdir = fs.mkdtempSync(join(tmpdir(), 'addons-test-'))
const child = (...args: string[]) =>
  promisify(execFile)(process.execPath, [join(outdir, 'install-worker.mjs'), ...args])
let heavyChunks: string[]

beforeAll(async () => {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL('support/install-worker.ts', import.meta.url))],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    conditions: ['@addons/source'],
    // Its build for Node is CommonJS, which cannot be split into chunks.
    alias: {
      yaml: fileURLToPath(new URL('../node_modules/yaml/browser/index.js', import.meta.url)),
    },
    mainFields: ['module', 'main'],
  })
  heavyChunks = Object.entries(metafile.outputs)
    .filter(([, { inputs, imports }]) =>
      [...Object.keys(inputs), ...imports.map(({ path }) => path)].some((name) =>
        /node_modules\/(zod|semver|ignore)\/|^node:crypto$/.test(name),
      ),
    )
    .map(([file]) => file)
})
afterAll(() => fs.rmSync(outdir, { recursive: true }))

function bundle() {
  const members = '[{ id: other, path: other }, { id: sample, path: sample }]'
  const dir = tempDir({ 'addons.bundle.yaml': `id: kit\nplugins: ${members}` })
  for (const id of ['other', 'sample']) {
    fs.cpSync(plugin('3.0.0', { id }), join(dir, id), { recursive: true })
  }
  return dir
}

const updated = ['1.0.0', '2.0.0']
const changes = [
  {
    name: 'install',
    start: [],
    action: 'install',
    target: () => plugin('3.0.0'),
    states: ['', 'sample@3.0.0'],
  },
  {
    name: 'update',
    start: updated,
    action: 'install',
    target: () => plugin('3.0.0'),
    states: ['sample@2.0.0', 'sample@3.0.0'],
  },
  {
    name: 'rollback',
    start: updated,
    action: 'rollback',
    target: () => 'sample',
    states: ['sample@2.0.0', 'sample@1.0.0'],
  },
  {
    name: 'uninstall',
    start: updated,
    action: 'uninstall',
    target: () => 'sample',
    states: ['sample@2.0.0', ''],
  },
  {
    name: 'bundle',
    start: ['2.0.0'],
    action: 'install',
    target: bundle,
    states: ['sample@2.0.0', 'other@3.0.0,sample@3.0.0'],
  },
] as const

const SETTINGS = JSON.stringify({ version: 1, settings: { sample: { city: 'Oslo' } } })

async function homeWith(versions: string[]) {
  const opened = await open(writeFiles(tempDir(), { 'config.json': SETTINGS }))
  for (const version of versions) await opened.installer.install(plugin(version))
  return opened
}

function copyOf(home: string) {
  const copy = tempDir()
  fs.cpSync(home, copy, { recursive: true })
  return copy
}

/** What the next start finds, having checked that it is whole, with its kept version, lock and settings. */
async function recovered(home: string) {
  const host = await openHost({ home, start: false })
  const state = host
    .list()
    .map(({ id, version, error }) => `${id}@${version}${error?.code ?? ''}`)
    .join()
  await host.close()
  expect(leftovers(home)).toEqual([])
  expect(readJson(home, 'config.json').settings).toEqual({ sample: { city: 'Oslo' } })
  const locked = Object.entries(readJson(home, 'addons.lock')?.addons ?? {})
  expect(locked.map(([id, { version }]) => `${id}@${version}`).join()).toBe(state)
  if (state !== '') {
    const { items, pending } = registryOf(home)
    expect(pending).toBeUndefined()
    for (const { path, version } of [...Object.values(items), items.sample.previous].filter(
      Boolean,
    )) {
      expect(fs.readFileSync(join(home, 'addons', path, 'index.ts'), 'utf8')).toBe(code(version))
    }
  }
  return state
}

function readJson(home: string, name: string) {
  const file = join(home, name)
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined
}

describe.each(changes)('an interrupted $name', ({ start: versions, action, target, states }) => {
  const start = [...versions]
  const change = ({ installer }: Awaited<ReturnType<typeof open>>) => installer[action](target())

  it('F25: leaves the old state or the new one at every write, for any reader', async () => {
    const opened = await homeWith(start)
    const moments: string[] = []
    await watchingWrites(
      () => moments.push(copyOf(opened.home)),
      () => change(opened),
    )
    const found: string[] = []
    for (const home of moments) {
      const { store } = await open(home)
      const readOnly = new AddonError('E_WRITE_FAILED', 'read-only')
      vi.spyOn(store, 'lease').mockRejectedValue(readOnly)
      vi.spyOn(store, 'update').mockRejectedValue(readOnly)
      const withoutWriting = (await listed(home, { store })).join()
      const state = await recovered(home)
      expect(withoutWriting).toBe(state)
      if (found.at(-1) !== state) found.push(state)
    }
    expect(found).toEqual(states)
  })

  it('tells the truth when the disk fills at any write', async () => {
    const { home: original } = await homeWith(start)
    for (let fatal = 1, calls = 1; calls >= fatal - 1; fatal++) {
      const opened = await open(copyOf(original))
      let failure: AddonError | undefined
      calls = 0
      await watchingWrites(
        (call) => {
          if (['rm', 'rmdir'].includes(call) || ++calls !== fatal) return
          throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
        },
        () => change(opened).catch((error) => (failure = error)),
      )
      if (failure) expect(failure.hint).toMatch(/Free some space/)
      expect(await recovered(opened.home)).toBe(states[failure ? 0 : 1])
    }
  })
})

// The copies above hold every state that a kill can leave. A real one adds a dead holder's lock.
it.each(changes.filter(({ name }) => name === 'update' || name === 'uninstall'))(
  'F25: recovers from SIGKILL before each rename of an $name, and blocks nothing',
  async ({ start, action, target, states }) => {
    const { home: original } = await homeWith(start)
    const given = target()
    const found = new Set<string>()
    for (let rename = 1, killed = true; killed; rename++) {
      const home = copyOf(original)
      killed = await child(home, action, given, `${rename}`).then(
        () => false,
        (error) => {
          expect(error.stderr).toBe('')
          return true
        },
      )
      const unscanned = copyOf(home)
      found.add(await recovered(home))
      await (await open(unscanned)).installer.install(plugin('4.0.0'))
      expect(await recovered(unscanned)).toMatch(/sample@4\.0\.0$/)
    }
    expect([...found]).toEqual(states)
  },
)

describe('several at once', () => {
  it('eight processes all land their installs', async () => {
    const home = tempDir()
    const ids = [...'abcdefgh']
    await Promise.all(ids.map((id) => child(home, 'install', plugin('1.0.0', { id }))))
    expect(await listed(home)).toEqual(ids.map((id) => `${id}@1.0.0`))
  })

  it('the newest of eight versions wins', async () => {
    const home = tempDir()
    await Promise.allSettled(
      [...'38152746'].map(async (major) => (await open(home)).installer.install(plugin(major))),
    )
    expect(await listed(home)).toEqual(['sample@8.0.0'])
  })

  it('a scan never sees half an update, nor sweeps a live one', async () => {
    const { home, installer } = await homeWith(['1.0.0'])
    const seen: string[] = []
    let updating = true
    const scan = async () => {
      while (updating) seen.push((await listed(home)).join())
    }
    const scanning = Promise.all([scan(), scan()])
    try {
      for (let major = 2; major <= 20; major++) await installer.install(plugin(`${major}.0.0`))
    } finally {
      updating = false
      await scanning
    }
    expect(new Set(seen).size).toBeGreaterThan(1)
    expect(seen.filter((state) => !/^sample@\d+\.0\.0$/.test(state))).toEqual([])
  })
})

it('a warm scan needs no zod, semver, ignore or node:crypto', async () => {
  const { home, installer } = await homeWith(['1.0.0'])
  const linked = plugin('1.0.0', { id: 'linked' })
  ageFiles()
  await installer.install(linked, { link: true })
  expect(heavyChunks).not.toEqual([])
  for (const chunk of heavyChunks) fs.renameSync(chunk, `${chunk}.away`)
  try {
    expect((await child(home, 'scan')).stdout.trim()).toBe('linked,sample')
  } finally {
    for (const chunk of heavyChunks) fs.renameSync(`${chunk}.away`, chunk)
  }
})

it('any sequence of installs, links, updates and uninstalls matches a simple model', async () => {
  const step = fc.record({
    action: fc.constantFrom('install', 'install', 'link', 'decline', 'uninstall'),
    id: fc.constantFrom('a', 'constructor'),
    type: fc.constantFrom('plugin', 'plugin', 'tool'),
    major: fc.integer({ min: 1, max: 4 }),
    force: fc.boolean(),
  })
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 6, maxLength: 12 }),
    async (steps) => {
      const { home, installer } = await open()
      const model = new Map<string, { type: string; major: number }>()
      for (const { action, id, type, major, force } of steps) {
        const current = model.get(id)
        const removing = action === 'uninstall'
        const isUpdate = !current || (current.type === type && current.major < major)
        const allowed = removing
          ? current !== undefined
          : action !== 'decline' && (force || isUpdate)
        const attempt = removing
          ? installer.uninstall(id)
          : installer.install(plugin(`${major}.0.0`, { id, type }), {
              force,
              link: action === 'link',
              review: async () => {
                if (action === 'decline') throw new Error('declined')
              },
            })
        const [outcome] = await Promise.allSettled([attempt])
        expect(outcome.status).toBe(allowed ? 'fulfilled' : 'rejected')
        if (allowed && removing) model.delete(id)
        else if (allowed) model.set(id, { type, major })

        expect(leftovers(home)).toEqual([])
        const expected = [...model].map(([name, addon]) => `${name}@${addon.major}.0.0`)
        expect((await listed(home)).sort()).toEqual(expected.sort())
      }
    },
  )
  await fc.assert(property, { seed: 20_000, numRuns: 10 })
})
