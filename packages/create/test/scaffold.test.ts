import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isAddonId, isStaticType } from '@addons/core/internal'
import { checkCompatible, checkFiles, readManifest } from '@addons/core/manifest'
import { expect, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { scaffold, shellWord } from '../src/index.js'

const types = readdirSync(new URL('../dist/templates', import.meta.url)).filter((name) =>
  /^[a-z]/.test(name),
)

const PLUGINS = ['view', 'skill', 'channel']
const addons = types.filter((type) => type !== 'bundle')

test.each(addons)('a new %s is whole and valid, and named for its folder', async (type) => {
  const dir = join(tempDir(), 'new', 'word-count')
  const { files } = await scaffold(dir, { type })
  const manifest = await readManifest(dir)
  checkCompatible(manifest)
  checkFiles(manifest, files)
  expect(manifest).toMatchObject({ id: 'word-count', name: 'Word count' })
  expect(manifest.type).toBe(PLUGINS.includes(type) ? 'plugin' : type)
  expect(files).toEqual(expect.arrayContaining(['.gitignore', 'README.md', 'package.json']))
  const { devDependencies, scripts } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
  for (const [name, range] of Object.entries(devDependencies)) {
    if (!name.startsWith('@addons/')) continue
    const file = join(root, name.replace('@addons', 'packages'), 'package.json')
    expect(range).toBe(`^${JSON.parse(readFileSync(file, 'utf8')).version}`)
  }
  expect(scripts.prepublishOnly).toBe('addons pack . --check')
  const tooling = [
    files.includes('tsconfig.json'),
    files.includes('.github/workflows/ci.yml'),
    'typescript' in devDependencies,
  ]
  expect(tooling).toEqual(tooling.map(() => !isStaticType(type) && type !== 'skill'))
  for (const file of files)
    expect(readFileSync(join(dir, file), 'utf8')).not.toMatch(/__(id|title|api)__|workspace:/)
})

test.each([
  ['My Plugin', 'my-plugin'],
  ['wordCount', 'word-count'],
  ['Café_crème', 'cafe-creme'],
  ['天気', 'my-addon'],
  ['app', 'my-app'],
  ['con', 'my-con'],
  ['a'.repeat(200), 'a'.repeat(64)],
])('the name %s is refused, with one that will do', async (name, better) => {
  const parent = tempDir()
  await expect(scaffold(join(parent, name))).rejects.toMatchObject({
    code: 'E_ID_INVALID',
    hint: `Name the folder "${better}".`,
  })
  expect(isAddonId(better)).toBe(true)
  expect(readdirSync(parent)).toEqual([])
})

test.each([
  ['sea-light', '#eef4fa'],
  ['twilight', '#0b1622'],
])('the theme %s has the background %s', async (id, color) => {
  const { dir } = await scaffold(join(tempDir(), id), { type: 'theme' })
  const palette = readFileSync(join(dir, 'theme/app.xml'), 'utf8')
  expect(palette).toContain(`"secondaryDarkColor">${color}`)
})

test.each(types)('a new %s has what "npm install" and "npm run dev" need', async (type) => {
  const { dir } = await scaffold(join(tempDir(), 'sample'), { type })
  expect(JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))).toMatchObject({
    scripts: { dev: expect.stringMatching(/^addons /) },
    devDependencies: { '@addons/cli': expect.stringMatching(/^\^\d/) },
  })
})

test('only a folder with nothing of its owner in it is filled', async () => {
  const parent = tempDir({
    'used/README.md': 'Mine',
    file: '',
    'clone/.git/HEAD': '',
    'clone/.DS_Store': '',
  })
  await expect(scaffold(join(parent, 'used'))).rejects.toMatchObject({ code: 'E_FOLDER_NOT_EMPTY' })
  await expect(scaffold(join(parent, 'file'))).rejects.toMatchObject({ code: 'E_WRITE_FAILED' })
  expect(readdirSync(join(parent, 'used'))).toEqual(['README.md'])
  expect(await scaffold(join(parent, 'clone'))).toMatchObject({ id: 'clone', type: 'plugin' })
})

test.each(['plugn', '_common', '../templates/plugin'])(
  'the type %s has no template',
  async (type) => {
    const dir = join(tempDir(), 'sample')
    await expect(scaffold(dir, { type })).rejects.toMatchObject({
      code: 'E_TEMPLATE_MISSING',
      hint: expect.stringContaining('plugin'),
    })
    expect(existsSync(dir)).toBe(false)
  },
)

test.skipIf(process.platform === 'win32')('a shell reads a printed folder as it is', () => {
  const dirs = ['a/b', 'my work/b', '$HOME/b', '`pwd`/b', `it's "so"/b`, 'a\\b/c', '~a/b']
  const script = `printf '%s\\n' ${dirs.map(shellWord).join(' ')}`
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${dirs.join('\n')}\n`)
})
