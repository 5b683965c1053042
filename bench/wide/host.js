import { join } from 'node:path'
import { BasePlugin } from '../../packages/plugin/dist/index.js'
import { fillHome, range, writeAddon, writeOne, zipTwo } from './homes.js'
import { MODEL } from './stand-in.js'

/** The host's methods and MCP, with `count` add-ons installed and enabled. */
export async function host(count, ways) {
  const { folder, time, withHost } = ways
  const { ids, catalog } = await fillHome(ways, count)
  await withHost('createHost, first', ({ method }) => method('enable, all', ids))
  await withHost('createHost', async ({ host, method, mcp }) => {
    await method('install', writeOne(folder), { enable: true })
    for (const name of ['list', 'commands', 'prepare', 'folders']) await method(name)
    await method('findCommands', 'a0')
    await method('call', 'a0', {})
    await method('runToolCall', { id: 'call', name: 'a0', arguments: '{}' })
    await time('host.chat', () => host.chat('Well?', { model: MODEL, only: ['a0'] }).result())
    await method('dispatch', 'ctx.select', { value: 'other' })
    await method('contributions', 'command')
    await method('generation', 'a0')
    await method('layers', 'theme')
    await method('redact', 'some text')
    await method('bus.emit', 'wide.topic', {})
    ;(await method('attach', 'a0', { contributions: [] }))()
    await mcp('tools/list')
    await mcp('tools/call', { name: 'a0', arguments: {} })
    await mcp('prompts/list')

    for (const name of ['list', 'tabs', 'reset']) await method(`settings.${name}`, 'one')
    for (const name of ['check', 'update']) await method(`settings.${name}`, 'one', { word: 'a' })
    await method('settings.set', 'one', 'word', 'b')
    for (const name of ['get', 'unset']) await method(`settings.${name}`, 'one', 'word')
    await method('settings.press', 'one', 'go')
    await method("settings.set, the app's", 'app', 'lang', 'de')
    await method('locale.check')

    for (const name of ['reload', 'disable', 'enable']) await method(name, 'one')
    writeOne(folder, '1.1.0')
    for (const name of ['update', 'rollback', 'dependencies', 'installDependencies', 'uninstall'])
      await method(name, 'one')
    await method('upload', { name: 'two.zip', bytes: await zipTwo(folder) })
    const more = range(10).map((index) => writeAddon(join(folder, `b${index}`), `b${index}`))
    await time('host.install, 10 in a row', async () => {
      for (const dir of more) await host.install(dir)
    })
    await method(
      'add',
      class extends BasePlugin {
        id = 'own'
      },
      { manifest: { id: 'own' } },
    )

    await method('catalogs.add', catalog)
    await method('catalogs.list')
    for (const name of ['search', 'find']) await method(`catalogs.${name}`, 'a0')
    await method('catalogs.remove', catalog)
    await method('update, all', undefined, { check: true })
    for (const name of ['sync', 'doctor']) await method(name)
    await (await method('tenant', 'alice')).close()
    await method('disable, all', ids)
    await method('close')
  })
}
