import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { digest } from '@addons/core/integrity'
import { mcpServers } from '@addons/mcp/client'
import { exportPlugin } from '@addons/mcp/export'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { addonDir, root, tempDir, writeFiles } from '../../../test/support/files.js'
import { allText, openHost, pluginDir, pluginSource } from '../../host/test/hosts.js'

const notes = join(root, 'examples/notes')
const exported = async (dir, options = {}) =>
  (await exportPlugin(dir, { output: join(tempDir(), 'out'), ...options })).dir
const json = (dir, file) => JSON.parse(readFileSync(join(dir, file), 'utf8'))

/** Starts a package as its mcp.json says, in an empty folder and with only Node on the PATH. */
async function connect(dir, env = {}) {
  const [{ command, args }] = Object.values<never>(json(dir, 'mcp.json').mcpServers)
  const PATH = tempDir()
  symlinkSync(process.execPath, join(PATH, basename(process.execPath)))
  const client = new Client({ name: 'test', version: '1.0.0' })
  await client.connect(
    new StdioClientTransport({
      command,
      args: (args as string[]).map((arg) => arg.replace(`\${PLUGIN_ROOT}`, dir)),
      cwd: tempDir(),
      env: { PATH, PLUGIN_ROOT: dir, PLUGIN_DATA: tempDir(), ...env },
      stderr: 'ignore',
    }),
  )
  onTestFinished(() => client.close())
  const call = async (name, args = {}) =>
    (await client.callTool({ name, arguments: args })).content[0].text
  return { client, call }
}

describe('an export', () => {
  let notesExport: string
  beforeAll(async () => {
    notesExport = mkdtempSync(join(tmpdir(), 'addons-notes-'))
    await exportPlugin(notes, { output: notesExport, trust: true })
    return () => rmSync(notesExport, { recursive: true, force: true, maxRetries: 3 })
  })

  it('serves the notes example from any path, with its data in PLUGIN_DATA', async () => {
    const dir = join(tempDir(), 'moved #1 é 50%')
    cpSync(notesExport, dir, { recursive: true })
    const before = await digest(dir)
    const PLUGIN_DATA = tempDir()
    const first = await connect(dir, { PLUGIN_DATA })
    const { tools } = await first.client.listTools()
    expect(tools.map(({ name }) => name)).toEqual(['add_note', 'find_notes', 'delete_note'])
    await first.call('add_note', { text: 'Buy tea' })
    await first.call('add_note', { text: 'Buy milk' })
    expect(await first.call('delete_note', { id: 'x' })).not.toContain('unknown.hint')
    await first.client.close()

    const second = await connect(dir, { PLUGIN_DATA, NOTES_MAX_RESULTS: '1' })
    expect(JSON.parse(await second.call('find_notes'))).toMatchObject([{ text: 'Buy milk' }])
    expect(readFileSync(join(dir, 'README.md'), 'utf8')).toMatch(/MAX_RESULTS.*NOTES_PASSPHRASE/s)

    const host = await openHost({ home: tempDir(), env: process.env, features: [mcpServers()] })
    expect(await host.install(dir, { enable: true, trust: true })).toMatchObject({
      id: 'notes',
      pin: before,
    })
    expect(await host.call('add_note', { text: 'Again' })).toMatchObject({ text: 'Again' })
    await host.call('add_note', { text: 'Once more' })
    expect((await host.call('find_notes')).result).toHaveLength(2)
    await expect(host.settings.set('notes', 'max_results', 0)).rejects.toThrow()
    await host.settings.set('notes', 'max_results', 1)
    expect((await host.call('find_notes')).result).toHaveLength(1)
  })

  it('is configured in a host of ours as its plugin is, with its defaults', async () => {
    const source = pluginDir(
      {},
      `const options = [
        this.addOption('key', 'text', { secret: true, required: true }),
        this.addOption('word', 'text', { value: 'usual', required: true }),
        this.addOption('loud', 'bool', { value: true }),
        this.addOption('tone', 'combo', { keys: ['dry', 'warm'], value: 'warm' }),
        this.addOption('tags', 'bool_list', { keys: ['a', 'b'], value: ['a'] }),
      ]
      this.addCmd('show', { run: () => options.slice(1).map(({ value }) => value).join() + options[0].value.length })
      this.addCmd('rare', { enabled: false, run: () => 'rare' })`,
    )
    const home = tempDir()
    const host = await openHost({ home, env: process.env, features: [mcpServers()] })
    await host.install(await exported(source), { enable: true })
    await host.settings.set('sample', 'key', 'hunter2')
    expect(await host.call('show')).toBe('usual,true,warm,a7')
    const values = { word: 'new', loud: false, tone: 'dry', tags: '["b"]', 'cmd.rare': true }
    await host.settings.update('sample', values)
    expect([await host.call('show'), await host.call('rare')]).toEqual(['new,false,dry,b7', 'rare'])
    expect(allText(home)).not.toContain('hunter2')
  })

  it('is the same from any folder, and holds no path or secret of the machine', async () => {
    const copy = tempDir({ '.env': 'A=hunter2-env', 'my-home/config.json': 'hunter2-home' })
    cpSync(notes, copy, { recursive: true, filter: (path) => basename(path) !== 'node_modules' })
    const options = { home: join(copy, 'my-home'), output: join(copy, 'out'), trust: true }
    cpSync(notesExport, options.output, { recursive: true })
    const again = await exported(copy, options)
    expect(await digest(again)).toBe(await digest(notesExport))
    const text = allText(again)
    for (const part of ['hunter2', copy, root, '.pnpm/'])
      expect(text.includes(part), part).toBe(false)
  })

  it('carries packages, files and skills, and names variables in its errors', async () => {
    const dir = addonDir(
      { id: 'my_tools', entrypoint: 'src/index.ts:default' },
      {
        'src/index.ts': pluginSource(
          `this.addOption('token', 'text', { secret: true, required: true })
          this.addCmd('read', { instruction: 'Read.', params: z.object({}), run: () =>
            [readFileSync(new URL('./a.txt', import.meta.url)), readFileSync(import.meta.dirname + '/a.txt'), word()].join() })`,
          {
            top: `import { readFileSync } from 'node:fs'; import { z } from 'zod'; import word from 'word'
            console.log('loading')`,
          },
        ),
        'src/a.txt': 'own',
        'node_modules/word/package.json': '{"name":"word","version":"1.0.0"}',
        'node_modules/word/index.js': `module.exports = () => require('fs').readFileSync(__dirname + '/b.txt')`,
        'node_modules/word/b.txt': 'theirs',
        'skills/tea/SKILL.md': 'Steep.',
      },
    )
    const out = await exported(dir)
    expect(json(out, 'plugin.json').name).toBe('my-tools')
    expect(existsSync(join(out, 'skills/tea/SKILL.md'))).toBe(true)
    const refusal = await (await connect(out)).call('read')
    expect(refusal).toContain('Set the environment variable MY_TOOLS_TOKEN')
    expect(refusal).not.toContain('config set')
    expect(await (await connect(out, { MY_TOOLS_TOKEN: 'abc123' })).call('read')).toBe(
      'own,own,theirs',
    )
  })

  it.each([
    [
      `import 'fast'; import 'absent'; import './keys.json'; import '../outside.js'; import './required.js'`,
      [
        '"fast" is a native module',
        '"absent"',
        'keys.json is left out',
        "outside the add-on's folder",
        'loads "fast"',
      ],
    ],
    [`throw new Error('broken')`, ['does not load once it is bundled: broken']],
  ])('refuses %s, and writes nothing', async (top, faults) => {
    const dir = writeFiles(pluginDir({}, '', { top }), {
      'node_modules/fast/package.json': '{"name":"fast"}',
      'node_modules/fast/index.js': '',
      'node_modules/fast/build/fast.node': '',
      'required.js': `import { createRequire } from 'node:module'; createRequire(import.meta.url)('fast')`,
      'keys.json': '{}',
      '.gitignore': 'keys.json',
    })
    const parent = tempDir()
    const error = await exported(dir, { output: join(parent, 'out') }).catch((thrown) => thrown)
    for (const fault of faults) expect(error.message).toContain(fault)
    expect(readdirSync(parent)).toEqual([])
  })

  it('keeps shipped servers, and replaces nothing but an unchanged export', async () => {
    const servers = { mcpServers: { own: { command: './run', args: [`\${PLUGIN_ROOT}/a`] } } }
    const dir = addonDir({ entrypoint: undefined }, { 'mcp.json': JSON.stringify(servers) })
    const output = await exported(dir)
    expect(json(output, 'mcp.json').mcpServers).toMatchObject({
      own: { type: 'stdio', command: './addon/run', args: [`\${PLUGIN_ROOT}/addon/a`] },
    })
    writeFiles(output, { 'mine.txt': 'Mine' })
    await expect(exported(dir, { output })).rejects.toThrow('mine.txt was added or changed')
    await expect(exported(dir, { output: dir })).rejects.toThrow('not an earlier export')
    expect(existsSync(join(output, 'mine.txt'))).toBe(true)
  })
})
