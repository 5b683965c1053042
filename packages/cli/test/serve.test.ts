import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { cli, plugin } from './support/cli.js'

async function serve({ start }, args, options?) {
  const server = start(['serve', ...args], options)
  const [line] = await once(server.child.stdout, 'data')
  return { ...server, line: line.trim() }
}

test.skipIf(process.platform === 'win32')(
  'serve prints its address, reloads a link on save, and stops on SIGTERM',
  async () => {
    const addons = cli()
    const dir = plugin(`this.addCmd('first', { run: () => 1 })`)
    await addons.json(['install', dir, '--link', '--enable', '--yes'])
    const server = await serve(addons, ['--port', '0', '--json'], {
      env: { ADDONS_TOKEN: 'fixed' },
    })
    const { url } = JSON.parse(server.line)
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=fixed$/)
    const listed = await (await fetch(new URL('api/addons?token=fixed', url))).json()
    expect(listed).toContainEqual(expect.objectContaining({ id: 'sample', origin: 'linked' }))

    const file = join(dir, 'index.ts')
    writeFileSync(file, readFileSync(file, 'utf8').replace('first', 'second'))
    await server.until('stderr', 'Reloaded sample.')
    server.child.kill('SIGTERM')
    expect(await server.ended).toMatchObject({ status: 0, json: { url } })
  },
)

test('serve gives way on its default port, but not on one that was asked for', async () => {
  const addons = cli()
  const first = new URL((await serve(addons, [])).line)
  const second = new URL((await serve(addons, [])).line)
  expect(second.port).not.toBe(first.port)
  expect(await addons.run(['serve', '--port', second.port, '--json'])).toMatchObject({
    status: 1,
    json: { error: { code: 'E_LISTEN_FAILED' } },
  })
  expect((await addons.run(['serve', '--port', 'eighty'])).status).toBe(2)
})

test("npm start installs every example, keeps the user's choices, and passes arguments on", async () => {
  // A checkout of its own, so that the script's home is a temporary one.
  const checkout = tempDir({ 'package.json': '{ "type": "module" }' })
  const script = join(checkout, 'scripts/start.js')
  cpSync(join(root, 'scripts/start.js'), script)
  for (const name of ['packages', 'examples']) {
    symlinkSync(join(root, name), join(checkout, name), 'junction')
  }
  const { run, json, home } = cli()
  expect(await run([], { script })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Use metric units.*npm start -- serve\n$/s),
  })
  await json(['disable', 'notes'], { script })
  await json(['uninstall', 'subtitles', '--yes'], { script })
  expect(await run([], { script })).toMatchObject({ status: 0 })

  const enabled = new Map((await json(['list'], { script })).map((each) => [each.id, each.enabled]))
  const ids = readdirSync(join(root, 'examples'))
    .map((name) => join(root, 'examples', name, 'manifest.json'))
    .filter(existsSync)
    .map((file) => JSON.parse(readFileSync(file, 'utf8')).id)
  expect(ids.filter((id) => !enabled.get(id))).toEqual(['notes', 'subtitles'])
  expect(enabled.has('subtitles')).toBe(false)
  expect(readdirSync(home)).toEqual([])
})
