// Inputs that are large in something other than the number of add-ons.
import { join } from 'node:path'
import { fillHome, range, writeFiles } from './homes.js'
import { turnForm } from './routes.js'
import { MODEL } from './stand-in.js'

export async function result(bytes, ways) {
  const { command, withHost } = ways
  const { ids } = await fillHome(ways, 1)
  const args = { bytes }
  await withHost('createHost', async ({ host, method, route, mcp }) => {
    await host.enable(ids)
    await method('call', 'a0', args)
    await method('runToolCall', { id: 'call', name: 'a0', arguments: JSON.stringify(args) })
    await route('POST /api/commands/run', { body: { addon: 'a0', name: 'a0', args } })
    await mcp('tools/call', { name: 'a0', arguments: args })
  })
  await command('call', ['a0', JSON.stringify(args)])
  await command('call, as JSON', ['a0', JSON.stringify(args), '--json'])
}

export async function conversation(turns, { time, command, withHost }) {
  const messages = range(turns).flatMap((turn) => [
    { role: 'user', content: `Question ${turn}?` },
    { role: 'assistant', content: 'An answer. '.repeat(40) },
  ])
  await withHost('createHost', async ({ host, method, route }) => {
    await host.conversations.append('copy', messages)
    await method('conversations.append, all', 'long', messages)
    await method('conversations.append, one turn', 'long', messages.slice(0, 2))
    await method('conversations.get', 'long')
    await method('conversations.list')
    await time('host.chat', () =>
      host.chat('And?', { model: MODEL, conversation: 'long' }).result(),
    )
    await command('chat', ['And?', '--model', MODEL, '--conversation', 'long'])
    await route('POST /api/chat/turns', { body: turnForm('long') })
    await route('GET /api/chat/conversations')
    await route('GET /api/chat/conversation', { query: '?id=long' })
    await route('DELETE /api/chat/conversation', { body: { id: 'long' } })
    await method('conversations.delete', 'copy')
  })
}

export async function documents(count, { folder, command }) {
  const text = (index) =>
    `Note ${index} is about topic${index % 97}. ${'Some more words. '.repeat(30)}`
  const files = range(count).map((index) => [`${index % 100}/${index}.txt`, text(index)])
  const notes = writeFiles(join(folder, 'notes'), Object.fromEntries(files))
  await command('index add', ['notes', notes])
  await command('index add, unchanged', ['notes', notes])
  writeFiles(folder, { 'more.txt': text(count) })
  await command('index add, one more', ['notes', 'more.txt'])
  await command('index query', ['notes', 'topic0'])
  await command('chat', ['What of topic0?', '--model', MODEL, '--index', 'notes'])
  await command('index list', ['notes'])
  await command('config set', ['app', 'embedding_model', MODEL])
  await command('index rebuild, to add vectors', ['notes'])
  await command('index query, by vectors', ['notes', 'topic0'])
  writeFiles(folder, { 'last.txt': text(count + 1) })
  await command('index add, one more with vectors', ['notes', 'last.txt'])
  await command('index remove, one', ['notes', 'more.txt', '--yes'])
  await command('index remove, all', ['notes', '--yes'])
}

export async function locale(keys, { home, command, withHost }) {
  for (const lang of ['en', 'de']) {
    const lines = range(keys).map((key) => `key.${key} = Text ${key} in ${lang} for {name}`)
    writeFiles(home, { [`locale/locale.${lang}.ini`]: ['[LOCALE]', ...lines].join('\n') })
  }
  await withHost('createHost', async ({ host, method, route }) => {
    await host.settings.set('app', 'lang', 'de')
    await method('locale.trans', 'key.0', { name: 'Ada' })
    for (const name of ['entries', 'languages', 'check']) await method(`locale.${name}`)
    await route('GET /api/appearance')
    await route('GET /api/appearance/texts')
  })
  await command('locale show')
  await command('locale check')
}
