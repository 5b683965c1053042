// Everything in a stored home: its files, how to read their values back, and what would rewrite them.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { background } from '../../packages/features/src/background/index.js'
import { channels } from '../../packages/features/src/channels/index.js'
import { grantPermissions } from '../../packages/features/src/devkit/index.js'
import { listSchedules, listWatches } from '../../packages/features/src/goals/index.js'
import { readMedia } from '../../packages/features/src/media/index.js'
import { addToIndex, listSources, queryIndex } from '../../packages/features/src/retrieval/index.js'
import { listSkills } from '../../packages/features/src/skills/index.js'
import { getRun, resumeWorkflow } from '../../packages/features/src/workflows/index.js'
import { listProfiles, useProfile } from '../../packages/host/src/index.js'
import { mcpServers } from '../../packages/mcp/src/client/index.js'
import { hasSandbox } from '../support/sandbox.js'
import type { Copy } from './copy.js'

interface Part {
  name: string
  files: RegExp
  read(copy: Copy): Promise<unknown>
  /** Changes it. A part with no format version has none. */
  write?(copy: Copy): Promise<unknown>
  /** Work goes on without it if it is newer, so there is no error to see. */
  optional?: boolean
}

const ADA = 'Ada.b'
const PAGES = ['https://handbook.example/parking', 'https://handbook.example/queueing']
const NAMED = 'N'.repeat(61)
const CONVERSATIONS = ['desk:door', 'console', NAMED, 'long', 'picture']

const contents = async (host, id: string) =>
  (await host.conversations.get(id)).messages.map(({ content }) => content)

const appendAndDelete = ({ conversations }, id: string) =>
  conversations
    .append(id, [{ role: 'user', content: 'Hi' }])
    .finally(() => conversations.delete(id))

async function runId({ host }: Copy) {
  const [key] = await host.store.keys('workflows/runs/')
  return key.split('/').at(-1)
}

async function receipt(copy: Copy) {
  const host = await copy.open([channels(), background()])
  return vi.waitUntil(() => host.call('receipt'), { timeout: 60_000 }).finally(() => host.close())
}

function index(name: string, files: RegExp): Part {
  return {
    name: `the index "${name}"`,
    files,
    async read({ host }) {
      expect(await listSources(host, name)).toEqual(PAGES)
      const [best] = await queryIndex(host, name, 'All about queueing', { k: 1 })
      expect(best).toEqual({
        source: PAGES[1],
        text: 'All about queueing',
        score: expect.closeTo(1),
      })
      await host.settings.unset('app', 'embedding_model')
      expect(await queryIndex(host, name, 'parking')).toMatchObject([{ source: PAGES[0] }])
    },
    write: ({ host }) => addToIndex(host, name, ['https://handbook.example/lunch']),
  }
}

export const PARTS: Part[] = [
  {
    name: 'what is installed',
    files: /^addons\/\.registry\.json$/,
    async read({ host }) {
      const installed = host.list().filter(({ pin }) => pin)
      expect(installed.map(({ id, type, version }) => `${id} ${type} ${version}`).sort()).toEqual([
        'boxed plugin 1.0.0',
        'desk plugin 1.0.0',
        'dusk theme 1.0.0',
        'handbook loader 1.1.0',
        'json-store vector_store 1.0.0',
        'letters llm 1.0.0',
        'polish locale 1.0.0',
      ])
      expect(await host.generation('boxed')).toBe(1)
    },
    write: ({ host }) => host.uninstall('dusk'),
  },
  {
    name: 'the lock, and every file that it pins',
    files: /^addons\.lock$/,
    async read({ host }) {
      expect((await host.sync()).map(({ status }) => status)).toEqual(Array(7).fill('present'))
    },
    write: ({ host }) => host.rollback('handbook'),
    optional: true,
  },
  {
    name: "add-ons' files",
    files: /^addons\/(plugins|llms|loaders|vector_stores|themes|locale)\//,
    async read({ host }) {
      expect(host.list().filter(({ id, pin, error }) => pin && error && id !== 'boxed')).toEqual([])
      expect(host.locale.trans('desk.title')).toBe('Biurko żółte')
    },
  },
  {
    name: 'the earlier version',
    files: /^addons\/\.previous\/handbook\//,
    async read({ host }) {
      expect(await host.rollback('handbook')).toMatchObject({ version: '1.0.0' })
    },
  },
  {
    name: 'the upload',
    files: /^uploads\/zip-\w+\/polish\.zip$/,
    async read({ home, host }) {
      rmSync(join(home, 'addons/locale/polish/locale'), { recursive: true })
      expect(await host.sync()).toContainEqual({
        id: 'polish',
        status: 'repaired',
        version: '1.0.0',
      })
    },
  },
  {
    name: 'the catalog, which moves with the home',
    files: /^(\.shared\/records\/catalogs|catalog)\.json$/,
    async read({ home, host }) {
      const location = join(home, 'catalog.json')
      expect(await host.catalogs.list()).toEqual([{ location, trusted: true, origin: 'operator' }])
      expect(await host.update('dusk', { check: true })).toMatchObject([{ status: 'current' }])
    },
    write: ({ home, host }) => host.catalogs.add(join(home, 'catalog.json'), { trusted: false }),
  },
  {
    name: 'settings, switches and grants',
    files: /^(config|records\/generations)\.json$/,
    async read({ host }) {
      expect(await host.settings.get('desk', 'greeting')).toBe('Cześć')
      expect(await host.settings.get('app', 'model')).toBe('letters/echo')
      expect(host.list().filter(({ pin, enabled }) => pin && enabled)).toHaveLength(7)
      if (hasSandbox) expect(await host.call('boxed')).toBe('In the box')
    },
    write: ({ host }) => host.settings.set('desk', 'greeting', 'Hej'),
  },
  {
    name: 'the secret and its key',
    files: /^(secrets\.json|secret\.key)$/,
    read: async ({ host }) => expect(await host.call('token')).toBe('of-the-operator'),
    write: ({ host }) => host.settings.set('desk', 'token', 'another'),
  },
  {
    name: "an add-on's data",
    files: /^data\/desk\/note\.txt$/,
    read: async ({ host }) => expect(await host.call('note')).toBe('Cześć\r\n'),
  },
  ...[ADA, 'T'.repeat(61)].map((name) => ({
    name: `the tenant ${name.slice(0, 5)}`,
    files:
      name === ADA
        ? /^tenants\/%41da%2eb\/(config\.json|secrets\.json|data\/desk\/note\.txt)$/
        : /^tenants\/~\w+\/(config\.json|secrets\.json|data\/desk\/note\.txt|tenant\.key)$/,
    async read({ host, storage }: Copy) {
      expect(await storage.tenants()).toContain(name)
      const tenant = await host.tenant(name)
      expect(await tenant.settings.get('desk', 'greeting')).toBe(`Hi, ${name}`)
      expect(await tenant.call('token')).toBe('of-a-tenant')
      expect(await tenant.call('note')).toBe(`Hi, ${name}\r\n`)
      expect(tenant.list().find(({ id }) => id === 'letters').enabled).toBe(false)
    },
    write: async ({ host }: Copy) =>
      (await host.tenant(name)).settings.update('desk', { greeting: 'Hej', token: 'another' }),
  })),
  {
    name: 'the second profile',
    files: /^(path\.cfg|profiles\/work\/(config|records\/generations)\.json)$/,
    async read({ home, open }) {
      expect(await listProfiles(home)).toMatchObject([
        { name: 'default', active: true },
        { name: 'work', active: false },
      ])
      await useProfile(home, 'work')
      const host = await open()
      expect(await host.settings.get('app', 'lang')).toBe('de')
      const isOn = (id: string) => host.list().find((addon) => addon.id === id).enabled
      expect(['handbook', 'desk'].map(isOn)).toEqual([true, false])
    },
  },
  {
    name: 'conversations',
    files: /^conversations\/(console\.json|desk%3adoor\.json|picture\.json|~\w+\.(json|key))$/,
    async read({ host }) {
      expect(await contents(host, 'desk:door')).toEqual(['Ring', 'Re: Ring'])
      expect(await contents(host, 'console')).toEqual(['Call unseen', '', 'done', 'Re: done'])
      expect(await contents(host, NAMED)).toEqual(['Named at length'])
      expect(await contents(host, 'picture')).toEqual([expect.stringMatching(/^media\//)])
      expect((await host.conversations.list()).map(({ id }) => id)).toEqual(CONVERSATIONS)
    },
    write: ({ host }) => Promise.allSettled(CONVERSATIONS.map((id) => appendAndDelete(host, id))),
  },
  {
    name: 'a long conversation',
    files: /^(conversations\/long|records\/conversation-pages\/long\/\w+-0)\.json$/,
    async read({ host }) {
      const first = 'page '.repeat(13_200)
      expect(await contents(host, 'long')).toEqual([first, 'And more', 'Re: And more'])
    },
    write: ({ host }) => appendAndDelete(host, 'long'),
  },
  {
    name: "the console's hidden calls",
    files: /^records\/console\/hidden-calls\/console\.json$/,
    async read({ host, api }) {
      // While its add-on is enabled, a call is known to be hidden without the record.
      await host.disable('desk')
      const { turns } = await api('chat/conversation?id=console')
      expect(turns).toMatchObject([{ blocks: [{ type: 'text', text: 'Re: done' }] }])
    },
    write: ({ api }) => api('chat/conversation', 'DELETE', { id: 'console' }),
  },
  {
    name: "the console's tabs",
    files: /^records\/console\/workspace\.json$/,
    read: async ({ api }) =>
      expect((await api('tools')).tabs).toMatchObject([{ title: 'Notatnik' }]),
    write: ({ api }) => api('tools/run', 'POST', { menu: 'toolbar', tool: 'notepad', id: '0' }),
  },
  {
    name: 'media',
    files: /^(records\/media\/(key|files\/\w+)\.json|blobs\/media\/files\/\w+\.bin)$/,
    async read({ host }) {
      const [url] = await contents(host, 'picture')
      const { data, ...details } = await readMedia(host, url)
      expect([...data]).toEqual([0, 13, 10, 255])
      expect(details).toMatchObject({ mime: 'image/png', plugin: 'desk', meta: { of: 'a dot' } })
    },
    async write({ host }) {
      // By then the file has expired, and a save prunes.
      vi.setSystemTime('2200-01-01')
      await host.call('draw').finally(() => vi.useRealTimers())
    },
  },
  {
    name: 'schedules, watches and goals',
    files: /^records\/addons\/desk\/goals\.json$/,
    async read({ host }) {
      expect(await listSchedules(host)).toMatchObject([
        { id: 'weekly', cron: '0 9 * * MON', timezone: 'Europe/Warsaw', command: 'jot' },
        { id: 'goal-loop:tidy', prompt: 'Goal: A tidy desk\n\nTidy.', max_turns: 50 },
      ])
      expect(await listWatches(host)).toMatchObject([
        { id: 'post', args: { box: 7 }, interval: '1h', status: 'active' },
        { id: 'goal-loop:tidy', verifier: 'never', status: 'active' },
      ])
    },
    write: ({ host }) => host.call('plan'),
  },
  {
    name: 'an engine',
    files: /^records\/addons\/desk\/engines\/main\.json$/,
    read: async ({ host }) => expect(await host.call('engine')).toMatchObject({ wanted: true }),
    write: ({ host }) => host.call('run_engine'),
  },
  {
    name: 'what a channel has answered',
    files: /^records\/addons\/desk\/channels\/desk\.json$/,
    read: async (copy) => expect(await receipt(copy)).toBe('repeated'),
    write: receipt,
    optional: true,
  },
  {
    name: 'skills',
    files: /^(tenants\/[^/]+\/)?records\/addons\/desk\/skills\.json$/,
    async read({ host }) {
      expect(listSkills(host)).toMatchObject([
        { name: 'filing', description: 'How to file a letter.' },
      ])
    },
    async write({ host, storage }) {
      for (const name of await storage.tenants()) await host.tenant(name)
      await host.reload('desk')
    },
    optional: true,
  },
  {
    name: 'the tools of an MCP server',
    files: /^records\/addons\/desk\/mcp-tools\.json$/,
    async read(copy) {
      const host = await copy.open([mcpServers()])
      expect(host.commands().map(({ name }) => name)).toContain('tick')
    },
    write: async (copy) => (await copy.open([mcpServers()])).reload('desk'),
    optional: true,
  },
  {
    name: 'a workflow run, which goes on',
    files: /^records\/workflows\/runs\/\w+\.json$/,
    async read(copy) {
      const id = await runId(copy)
      expect(await getRun(copy.host, id)).toMatchObject({ workflow: 'brief', status: 'waiting' })
      const run = await resumeWorkflow(copy.host, id, { gate: () => ({ action: 'approve' }) })
      expect(run.output).toBe('Re: Publish Re: Draft tides')
    },
    write: async (copy) => resumeWorkflow(copy.host, await runId(copy)),
  },
  index('staff', /^((records|blobs)\/retrieval\/15622065|idx\/\.stores\/local-store\/)/),
  index('wrapped', /^((records|blobs)\/retrieval\/adbf45b0|idx\/\.stores\/json-store\/)/),
  {
    name: 'the devkit',
    files: /^records\/devkit(-addons)?\.json$/,
    async read({ host, addons }) {
      const agent = { command: 'coder', args: [] }
      expect(await addons('devkit', 'status')).toMatchObject({ on: false, agent, projects: [] })
      expect(await host.store.get('devkit-addons')).toMatchObject({
        grants: { 'dev-draft': { env: ['DRAFT'] } },
      })
    },
    async write({ host, addons }) {
      await grantPermissions(host, 'other', {}).finally(() => addons('devkit', 'on'))
    },
  },
]
