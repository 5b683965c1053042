import * as fs from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { digest, selectFiles, writePin } from '@addons/core/internal/integrity'
import { describe, expect, it } from 'vitest'
import { hasShared, shared, tempDir, writeFiles } from '../../../test/support/files.js'
import {
  code,
  copyByHand,
  leftovers,
  listed,
  open,
  plugin,
  registryFile,
  registryOf,
  watchingWrites,
} from './support/install.js'

const windows = process.platform === 'win32'
const everything = (dir: string) => selectFiles(dir, { all: true })
const read = (...parts: string[]) => fs.readFileSync(join(...parts), 'utf8')
const refused = (attempt: Promise<unknown>, code: string, message = /./) =>
  expect(attempt).rejects.toMatchObject({ code, message: expect.stringMatching(message) })

describe.skipIf(!hasShared)("PyGPT's own packages", () => {
  it.each([
    ['example-extension-dark', 'themes'],
    ['example-locale', 'locale'],
  ])('%s installs with its published pin verified', async (id, folder) => {
    const { home, installer, scanner } = await open()
    const source = shared('real', 'pygpt', id)
    const { installed } = await installer.install(source)
    expect(installed.digest).toBe(JSON.parse(read(source, 'manifest.json')).sha256)
    expect(installed.dir).toBe(join(home, 'addons', folder, id))
    expect(await digest(installed.dir, { all: true })).toBe(installed.digest)
    expect(await scanner.scan()).toEqual([installed])

    const altered = tempDir()
    fs.cpSync(source, altered, { recursive: true })
    writeFiles(altered, { 'extra.txt': '' })
    await refused(installer.install(altered, { force: true }), 'E_PIN_MISMATCH')
  })

  it('refuses each of the ten Python add-ons with the reason, and writes nothing', async () => {
    const { home, installer } = await open()
    const folder = shared('real', 'pygpt', 'manifests')
    expect(fs.readdirSync(folder)).toHaveLength(10)
    for (const name of fs.readdirSync(folder)) {
      const source = tempDir({ 'manifest.json': read(folder, name) })
      await refused(installer.install(source), 'E_MANIFEST_INVALID', /is Python/)
    }
    expect(fs.existsSync(home)).toBe(false)
  })
})

describe('installing a folder', () => {
  it('copies exactly the selection, pins it, and runs none of it', async () => {
    const { home, installer } = await open()
    const source = plugin(
      '1.0.0',
      {},
      { 'index.ts': 'throw 1', 'lib/é.ts': '', '.gitignore': '*.log' },
    )
    writeFiles(source, { 'a.log': '', '.env': '', '.git/HEAD': '', 'node_modules/x/i.js': '' })
    const steps = new Set<string>()
    const { installed, previous } = await installer.install(source, {
      onProgress: ({ step }) => steps.add(step),
    })
    expect(previous).toBeUndefined()
    expect(await everything(installed.dir)).toEqual(['index.ts', 'lib/é.ts', 'manifest.json'])
    expect(installed.digest).toBe(await digest(source))
    expect([...steps]).toEqual(['fetch', 'stage', 'verify', 'commit'])
    expect(leftovers(home)).toEqual([])
  })

  it('records sorted items with relative paths only', async () => {
    const { home, installer } = await open()
    for (const id of ['zeta', 'constructor', 'alpha'])
      await installer.install(plugin('1.0.0', { id }))
    const { version, items, pending } = registryOf(home)
    expect([version, pending]).toEqual([1, undefined])
    expect(Object.keys(items)).toEqual(['alpha', 'constructor', 'zeta'])
    expect(Object.keys(items.zeta)).toEqual(Object.keys(items.zeta).sort())
    expect(items.zeta.path).toBe('plugins/zeta')
  })

  it.skipIf(windows)('F12: a script stays executable, and plain files are not', async () => {
    const { installer } = await open()
    for (const version of ['1.0.0', '1.1.0']) {
      const source = plugin(version, {}, { 'run.sh': '' })
      fs.chmodSync(join(source, 'run.sh'), 0o4700)
      fs.chmodSync(join(source, 'index.ts'), 0o400)
      const { dir } = (await installer.install(source)).installed
      const modes = ['run.sh', 'index.ts'].map((name) => fs.statSync(join(dir, name)).mode & 0o7777)
      expect(modes).toEqual([0o755, 0o644])
    }
  })

  it('F36: every rename stays inside the home', async () => {
    const { home, installer } = await open()
    const renamed: string[] = []
    await watchingWrites(
      (call, paths) => call === 'rename' && renamed.push(...paths),
      async () => {
        await installer.install(plugin())
        await installer.install(plugin('2.0.0'))
      },
    )
    expect(renamed).toContain(join(home, 'addons', 'plugins', 'sample'))
    expect(renamed.filter((path) => !path.startsWith(home))).toEqual([])
  })

  it('installs from the installed folder itself', async () => {
    const { home, installer } = await open()
    const { installed } = await installer.install(plugin())
    await installer.install(installed.dir, { force: true })
    await refused(installer.install(installed.dir, { force: true, link: true }), 'E_SOURCE_INVALID')
    expect(await listed(home)).toEqual(['sample@1.0.0'])
  })

  it('leaves out a home that is inside the folder', async () => {
    const source = plugin()
    const pin = await digest(source)
    const { installer } = await open(writeFiles(join(source, 'my home'), { 'secret.key': 'x' }))
    await installer.install(source)
    const { installed } = await installer.install(source, { force: true, sha256: pin })
    expect(await everything(installed.dir)).toEqual(['index.ts', 'manifest.json'])
    await refused((await open(source)).installer.install(source), 'E_SOURCE_INVALID')
  })

  it("installs an app's own type in its own folder", async () => {
    const { home, installer } = await open(undefined, { types: { widget: 'widgets' } })
    const { installed } = await installer.install(plugin('1.0.0', { type: 'widget' }))
    expect(installed.dir).toBe(join(home, 'addons', 'widgets', 'sample'))
    expect(await listed(home)).toEqual(['sample@1.0.0'])
  })

  it('refuses a source that is absent, blank or incompatible', async () => {
    const { installer } = await open()
    await refused(installer.install(join(tempDir(), 'absent')), 'E_SOURCE_INVALID')
    await refused(installer.install(''), 'E_SOURCE_INVALID')
    await refused(installer.install(plugin('1.0.0', { min_app_version: '99' })), 'E_INCOMPATIBLE')
  })

  it.skipIf(process.platform !== 'linux')(
    'refuses too many bytes, and clashing names',
    async () => {
      const { home, installer } = await open()
      const large = plugin('1.0.0', {}, { 'sparse.bin': '' })
      fs.truncateSync(join(large, 'sparse.bin'), 1024 ** 3)
      await refused(installer.install(large), 'E_TOO_LARGE', /1 GiB/)
      const clashing = plugin('1.0.0', {}, { 'Lib/a.ts': '', 'lib/b.ts': '' })
      await refused(installer.install(clashing), 'E_UNSAFE_PATH', /"Lib" and "lib"/)
      expect(leftovers(home)).toEqual([])
    },
  )

  it('refuses too many files', async () => {
    const source = plugin()
    for (let i = 0; i < 19_999; i++) fs.writeFileSync(join(source, `${i}`), '')
    await refused((await open()).installer.install(source), 'E_TOO_LARGE', /20,000 files/)
  })
})

describe('pins', () => {
  const untidy = { '.gitignore': 'dist', 'dist/a.js': '', '.git/HEAD': '' }

  it("enforces both the manifest's pin and the caller's", async () => {
    const { installer } = await open()
    const source = plugin()
    const pin = await digest(source)
    const wrong = 'a'.repeat(64)
    await writePin(source, wrong)
    await refused(installer.install(source, { sha256: pin }), 'E_PIN_MISMATCH', new RegExp(pin))
    await writePin(source, pin)
    await refused(installer.install(source, { sha256: wrong }), 'E_PIN_MISMATCH')
    await refused(installer.install(source, { sha256: '' }), 'E_USAGE')
    const { installed } = await installer.install(source, { sha256: ` ${pin.toUpperCase()}` })
    expect(installed.digest).toBe(pin)
  })

  it('installs the whole tree that a pin covers, whatever litter came later', async () => {
    const { home, installer } = await open()
    const source = plugin('1.0.0', {}, untidy)
    await writePin(source, await digest(source, { all: true }))
    writeFiles(source, { '.DS_Store': '', '__MACOSX/._index.ts': '' })
    const { installed } = await installer.install(source)
    expect(fs.readdirSync(installed.dir)).toEqual([
      '.gitignore',
      'dist',
      'index.ts',
      'manifest.json',
    ])
    expect(await digest(installed.dir, { all: true })).toBe(installed.manifest?.sha256)
    expect(await listed(home)).toEqual(['sample@1.0.0'])

    const narrower = await installer.install(source, { force: true, sha256: await digest(source) })
    expect(await everything(narrower.installed.dir)).toEqual(['index.ts', 'manifest.json'])
  })

  it('lets the system rewrite litter that a pin covers', async () => {
    const { home, installer, scanner } = await open()
    const source = plugin('1.0.0', {}, { '.DS_Store': 'old', 'vendor/.git': 'gitdir: ..' })
    const sha256 = await digest(source, { all: true })
    const { installed } = await installer.install(source, { sha256 })
    expect(await everything(installed.dir)).toEqual(['.DS_Store', 'index.ts', 'manifest.json'])
    writeFiles(installed.dir, { '.DS_Store': 'new' })
    await scanner.verify(installed)
    expect(await listed(home)).toEqual(['sample@1.0.0'])
  })

  it('refuses an entrypoint in .git, which no pin covers', async () => {
    const source = plugin('1.0.0', { entrypoint: '.git/a.js:default' }, { '.git/a.js': '' })
    await writePin(source, await digest(source, { all: true }))
    await refused((await open()).installer.install(source), 'E_MANIFEST_INVALID', /\.git/)
  })

  it('refuses a source that changes between its hashing and its copying', async () => {
    const { home, installer } = await open()
    const source = plugin('1.0.0', {}, { 'z.ts': '' })
    const onProgress = ({ done }: { done?: number }) => done && writeFiles(source, { 'z.ts': 'x' })
    await refused(installer.install(source, { onProgress }), 'E_PIN_MISMATCH', /during its install/)
    expect(await listed(home)).toEqual([])
  })
})

describe('updating', () => {
  it('needs force for the same version, an older one or another type', async () => {
    const { home, installer } = await open()
    await installer.install(plugin('1.10.0'))
    await refused(installer.install(plugin('1.10.0')), 'E_ALREADY_INSTALLED', /already/)
    await refused(installer.install(plugin('1.9.0')), 'E_ALREADY_INSTALLED', /older/)
    const tool = plugin('2.0.0', { type: 'tool' })
    await refused(installer.install(tool), 'E_ALREADY_INSTALLED', /type plugin/)
    await installer.install(tool, { force: true })
    expect(await listed(home)).toEqual(['sample@2.0.0'])
    expect(fs.readdirSync(join(home, 'addons', 'plugins'))).toEqual([])
  })

  it('keeps the one version that it replaced, through a repair too', async () => {
    const { home, installer } = await open()
    for (const version of ['1.0.0', '2.0.0']) await installer.install(plugin(version))
    const { installed, previous } = await installer.install(plugin('3.0.0'))
    expect(previous?.version).toBe('2.0.0')
    writeFiles(installed.dir, { 'index.ts': 'edited' })
    await installer.install(plugin('3.0.0'), { force: true })
    expect(await listed(home)).toEqual(['sample@3.0.0'])
    const kept = registryOf(home).items.sample.previous
    expect([kept.version, kept.previous]).toEqual(['2.0.0', undefined])
    expect(await digest(join(home, 'addons', kept.path))).toBe(kept.sha256)

    await installer.uninstall('sample')
    expect(await everything(join(home, 'addons'))).toEqual(['.registry.json'])
  })

  it('F24: one that is declined, cancelled, mispinned or incomplete changes nothing', async () => {
    const { home, installer } = await open()
    await installer.install(plugin())
    const before = read(registryFile(home))
    const next = plugin('2.0.0')
    const controller = new AbortController()
    const attempts: Parameters<typeof installer.install>[] = [
      [next, { review: () => Promise.reject(new Error('declined')) }],
      [
        next,
        { review: async ([{ candidate }]) => void writeFiles(candidate.dir, { 'made.txt': '' }) },
      ],
      [next, { signal: controller.signal, review: async () => controller.abort() }],
      [next, { sha256: 'b'.repeat(64) }],
      [plugin('2.0.0', { entrypoint: 'absent.ts:default' })],
      [plugin('2.0.0', { type: 'theme' }), { force: true }],
    ]
    for (const attempt of attempts) {
      await expect(installer.install(...attempt)).rejects.toThrow()
      expect(read(registryFile(home))).toBe(before)
      expect(leftovers(home)).toEqual([])
      expect(await listed(home)).toEqual(['sample@1.0.0'])
    }
  })

  it('shows review the staged version while the old one is in place', async () => {
    const { home, installer, scanner } = await open()
    await installer.install(plugin())
    let seen: unknown
    await installer.install(plugin('2.0.0'), {
      async review([{ candidate, previous }]) {
        const scanned = await listed(home)
        await scanner.verify(candidate)
        seen = [scanned, read(candidate.dir, 'index.ts'), read(previous?.dir ?? '', 'index.ts')]
      },
    })
    expect(seen).toEqual([['sample@1.0.0'], code('2.0.0'), code('1.0.0')])
  })

  it('does not overwrite a newer version that landed meanwhile', async () => {
    const { home, installer } = await open()
    const review = async () => void (await installer.install(plugin('3.0.0')))
    await refused(installer.install(plugin('2.0.0'), { review }), 'E_ALREADY_INSTALLED')
    expect(await listed(home)).toEqual(['sample@3.0.0'])
  })

  it("never deletes someone's own folder to make room", async () => {
    const { home, installer } = await open()
    writeFiles(join(home, 'addons', 'plugins', 'sample'), { 'notes.txt': 'mine' })
    await refused(installer.install(plugin()), 'E_ALREADY_INSTALLED')
    await installer.install(plugin(), { force: true })
    expect(read(home, 'addons', '.previous', 'sample', 'notes.txt')).toBe('mine')

    copyByHand(home, 'tools/sample', { type: 'tool' })
    const tool = plugin('2.0.0', { type: 'tool' })
    await refused(installer.install(tool, { force: true }), 'E_DUPLICATE_ID')
  })
})

describe('links', () => {
  it('uses the folder in place, unpinned, and never deletes it', async () => {
    const { home, installer } = await open()
    const source = plugin('1.0.0', { sha256: 'c'.repeat(64) })
    const { installed } = await installer.install(relative('.', source), { link: true })
    expect(installed).toMatchObject({ dir: source, linked: true, digest: undefined })
    await installer.install(plugin('2.0.0'))
    await installer.install(source, { link: true, force: true })
    expect(await listed(home)).toEqual(['sample@1.0.0'])
    await installer.uninstall('sample')
    expect(await listed(home)).toEqual([])
    expect(await everything(source)).toEqual(['index.ts', 'manifest.json'])
    await refused(installer.install(source, { link: true, sha256: 'c'.repeat(64) }), 'E_USAGE')
  })

  it('survives a move of the home, with the folder or without it', async () => {
    const project = join(tempDir(), 'project')
    fs.cpSync(plugin(), join(project, 'source'), { recursive: true })
    const { installer } = await open(join(project, 'home'))
    await installer.install(join(project, 'source'), { link: true })
    const dirIn = async (home: string) => (await (await open(home)).scanner.find('sample'))?.dir

    const alone = join(tempDir(), 'deep', 'home')
    fs.cpSync(join(project, 'home'), alone, { recursive: true })
    expect(await dirIn(alone)).toBe(join(project, 'source'))

    const moved = join(dirname(project), 'moved')
    fs.renameSync(project, moved)
    expect(await dirIn(join(moved, 'home'))).toBe(join(moved, 'source'))
    expect(await listed(alone)).toEqual(['sample@1.0.0 E_MANIFEST_MISSING'])
  })
})

describe('uninstalling', () => {
  it('removes add-ons that are hand-copied, misnamed or gone', async () => {
    const { home, installer } = await open()
    copyByHand(home, 'plugins/Sample copy')
    copyByHand(home, 'plugins/manual', { id: 'manual' })
    fs.rmSync((await installer.install(plugin())).installed.dir, { recursive: true })
    for (const id of ['Sample copy', 'manual', 'sample']) {
      expect((await installer.uninstall(id)).id).toBe(id)
    }
    expect(await listed(home)).toEqual([])
  })

  it('suggests an id, and never takes one for a path', async () => {
    const { home, installer } = await open()
    await installer.install(plugin())
    await expect(installer.uninstall('sampel')).rejects.toMatchObject({
      code: 'E_NOT_INSTALLED',
      hint: 'Did you mean "sample"?',
    })
    for (const id of ['', '.', '..', '../plugins/sample', '__proto__']) {
      await refused(installer.uninstall(id), 'E_NOT_INSTALLED')
    }
    expect(await listed(home)).toEqual(['sample@1.0.0'])
  })
})
