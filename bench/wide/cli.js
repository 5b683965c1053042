import { strict as assert } from 'node:assert'
import { fillHome, writeOne } from './homes.js'
import { CLI } from './interfaces.js'
import { MODEL } from './stand-in.js'

/** The commands, each as a whole process, with `count` add-ons installed and enabled. */
export async function cli(count, ways) {
  const { folder, command } = ways
  const { ids, catalog } = await fillHome(ways, count)
  await command('enable, all', [...ids, '--yes'])
  await command('install', [writeOne(folder), '--enable', '--yes'])
  await using(ways)
  await managing(ways, catalog)
  await authoring(ways)
  await command('disable, all', ids)
}

async function using({ command }) {
  const model = ['--model', MODEL]
  for (const name of ['list', 'commands', 'models', 'workflow list']) await command(name)
  await command('call', ['a0'])
  await command('chat', ['Well?', ...model])
  await command('search', ['tides', '--provider', 'searxng'])
  await assert.rejects(command('workflow run', ['brief', ...model]), /E_WORKFLOW_WAITING/)
  await command('workflow run', ['brief', ...model, '--yes'])
  await command('workflow runs')
  await command('workflow resume', [...model, '--yes'])
  await command('serve, until it listens', ['--port', '0'], (child) =>
    child.stdout.once('data', () => child.kill('SIGINT')),
  )
  await command('mcp, until it has listed the tools', [], ({ stdin, stdout }) => {
    stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`)
    stdout.once('data', () => stdin.end())
  })
}

async function managing({ folder, command }, catalog) {
  await command('config set', ['one', 'word', 'a'])
  for (const name of ['config get', 'config unset']) await command(name, ['one', 'word'])
  for (const name of ['config list', 'locale check', 'deps list', 'deps install', 'sync', 'doctor'])
    await command(name)
  writeOne(folder, '1.1.0')
  for (const name of ['disable', 'enable', 'update', 'rollback', 'uninstall'])
    await command(name, ['one', '--yes'])
  await command('catalog add', [catalog])
  await command('catalog list')
  await command('catalog search', ['a0'])
  await command('catalog remove', [catalog])
  await command('mcp add', [
    'other',
    '--yes',
    '--',
    process.execPath,
    CLI,
    'mcp',
    '--home',
    'other',
  ])
  await command('mcp list')
  await command('mcp remove', ['other'])
  for (const name of ['on', 'status', 'off']) await command(`devkit ${name}`, ['--yes'])
  await command('profile list')
  await command('profile use', ['default'])
}

async function authoring({ command }) {
  for (const name of ['create', 'hash', 'test', 'pack']) await command(name, ['made', '--yes'])
  await command('export', ['made', '--trust'])
  await command('dev', ['made', '--yes', '--trust'], (child) => child.stdin.end('help\n'))
}
