import { fillHome, writeFiles, writeOne, zipTwo } from './homes.js'
import { MODEL } from './stand-in.js'

export function turnForm(conversation) {
  const form = new FormData()
  form.set('conversation', conversation)
  form.set('model', MODEL)
  form.set('message', new File(['Well?'], 'message'))
  return form
}

/** The console's routes, with `count` add-ons installed and enabled. */
export async function routes(count, ways) {
  const { ids, catalog } = await fillHome(ways, count)
  await ways.withHost('createHost, first', async (opened) => {
    await opened.host.enable([...ids, 'notepad', 'file-browser'])
    await opened.host.install(writeOne(ways.folder), { enable: true })
    await pages(opened)
    await views(opened)
    await tools(opened, ways)
    await changes(opened, ways, catalog)
  })
}

async function pages({ route }) {
  const lists = ['addons', 'commands', 'settings', 'runtime/status', 'appearance']
  await route('GET /')
  for (const path of [...lists, 'chat/setup', 'chat/models']) await route(`GET /api/${path}`)
  const one = { addon: 'one', name: 'one' }
  await route('GET /api/addons/:id/icon', { at: ['one'] })
  await route('GET /api/commands/parameters', { query: '?addon=one&name=one' })
  await route('POST /api/commands/run', { body: one })
  await route('POST /api/commands/switch', { body: { ...one, on: true } })
  await route('GET /api/settings/choices/:list', { at: ['tools'] })
  await route('GET /api/settings/:id', { at: ['one'] })
  await route('PATCH /api/settings/:id', { at: ['one'], body: { word: 'a' } })
  await route('POST /api/settings/:id/press', { at: ['one'], body: { name: 'go' } })
  await route('POST /api/settings/:id/reset', { at: ['one'] })
  await route('PUT /api/appearance', { body: { lang: 'en' } })
  await route('POST /api/chat/turns', { body: turnForm('short') })
}

async function views({ route }) {
  await route('GET /api/views')
  const { key } = JSON.parse(await route('POST /api/views/:addon/:id', { at: ['one', 'page'] }))
  await route('GET /frames/html')
  await route('GET /frames/:key/*', { at: [key, ''] })
  await route('GET /api/views/:key', { at: [key] })
  await route('POST /api/views/:key', { at: [key], body: { op: 'render' } })
  await route('DELETE /api/views/:key', { at: [key] })
  await route('GET /api/plugins/:id/*', { at: ['one', 'ping'] })
}

async function tools({ host, route }, { folder }) {
  await host.settings.set('file-browser', 'folder', writeFiles(folder, { 'note.txt': 'A note' }))
  await route('POST /api/files/preview', { body: { path: 'note.txt' } })
  await route('GET /api/files/download', { query: '?path=note.txt' })
  await route('GET /api/tools')
  await route('POST /api/tools/room', { body: { narrow: false } })
  const menu = JSON.parse(await route('GET /api/tools/columns/:column{[01]}/menu', { at: [0] }))
  const [{ choice }] = [...menu.actions, ...menu.tools]
  const at = [JSON.parse(await route('POST /api/tools/run', { body: choice })).tabs.at(-1).id]
  await route('GET /api/tools/surfaces/:id/menu', { at })
  const bodies = {
    select: {},
    view: {},
    use: {},
    move: { column: 1 },
    rename: { name: 'A' },
    close: {},
  }
  for (const [action, body] of Object.entries(bodies))
    await route(`POST /api/tools/surfaces/:id/${action}`, { at, body })
}

async function changes({ route, send }, { folder, time }, location) {
  await route('POST /api/addons/catalogs', { body: { location } })
  await route('GET /api/addons/catalogs')
  await route('DELETE /api/addons/catalogs', { body: { location } })
  await route('POST /api/addons/install', { body: { source: writeOne(folder, '1.1.0') } })
  await route('POST /api/addons/updates', { body: { id: 'one', check: true } })
  await route('POST /api/addons/upload', { query: '?name=two.zip', body: await zipTwo(folder) })
  for (const action of ['rollback', 'disable'])
    await route(`POST /api/addons/:id/${action}`, { at: ['one'], body: {} })
  await time('POST /api/addons/:id/enable', async () => {
    const { body } = await send('POST', '/api/addons/one/enable', {})
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      if (text.includes('event: error')) throw new Error(text)
      const { question } = JSON.parse(/^data: (.+)/m.exec(text)?.[1] ?? '{}')
      if (question)
        await route('POST /api/addons/questions/:id', { at: [question.id], body: { agreed: true } })
    }
  })
  await route('POST /api/addons/:id/remove', { at: ['one'], body: {} })
}
