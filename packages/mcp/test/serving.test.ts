import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { createFetchHandler } from '@addons/mcp/server'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { describe, expect, it, onTestFinished } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { bin, cli, plugin } from '../../cli/test/support/cli.js'
import { marks, openHost, pluginSource } from '../../host/test/hosts.js'
import { connect, listen, overHttp, overStdio, PIXEL } from './support/served.js'

const image = { type: 'image', data: PIXEL, mimeType: 'image/png' }
const text = (value) => ({ type: 'text', text: value })
const command = (name, run, fields = '') =>
  `this.addCmd('${name}', { instruction: 'Does ${name}.', ${fields} run: ${run} });`
const namesOf = async (client) => (await client.listTools()).tools.map(({ name }) => name)

const kit = () =>
  plugin(
    `let cancelled = false
    this.on(Event.POST_PROMPT_END, (event) => { event.data.value += '\\nBe brief.' })
    ${command('greet', '({ name }) => ({ hello: name })', `effect: 'read', params: [{ name: 'name', type: 'str', required: true }],`)}
    ${command('wipe', `() => 'wiped'`, `effect: 'destructive',`)}
    ${command('draw', `() => ({ title: 'Dot', picture: ${JSON.stringify(image)} })`)}
    ${command('wait', `(_, call) => new Promise((end) => { call.signal.onabort = () => end(cancelled = true); call.progress('Waiting'); call.progress(2, 3) })`)}
    ${command('cancelled', '() => String(cancelled)')}`,
    { id: 'kit' },
  )

describe.each([
  ['stdio', 'legacy', overStdio],
  ['stdio', 'modern', overStdio],
  ['HTTP', 'legacy', overHttp],
  ['HTTP', 'modern', overHttp],
])('over %s, a %s client', (_, era, transport) => {
  it('lists, calls, follows progress and cancels', async () => {
    const addons = cli()
    await addons.given(kit())
    const client = await connect(await transport(addons), era)
    const call = (name, args?, options?) => client.callTool({ name, arguments: args }, options)
    expect(client.getNegotiatedProtocolVersion()).toBe(
      era === 'modern' ? '2026-07-28' : '2025-11-25',
    )
    expect(client.getInstructions()).toBe('Be brief.')
    expect((await client.listTools()).tools.slice(0, 3)).toMatchObject([
      { name: 'greet', inputSchema: { required: ['name'] }, annotations: { readOnlyHint: true } },
      { name: 'wipe', annotations: { readOnlyHint: false, destructiveHint: true } },
      { name: 'draw', annotations: { readOnlyHint: false, destructiveHint: false } },
    ])
    expect(await call('greet', { name: 'Ada' })).toMatchObject({
      content: [text('{"hello":"Ada"}')],
      structuredContent: { hello: 'Ada' },
    })
    expect((await call('wipe')).content).toEqual([text('wiped')])
    expect((await call('draw')).content).toEqual([
      text('{"title":"Dot","picture":"[image 1]"}'),
      image,
    ])
    expect(await call('greet')).toMatchObject({
      isError: true,
      content: [text(expect.stringMatching(/E_ARGUMENTS_INVALID.*name.*\n./s))],
    })
    await expect(call('absent')).rejects.toMatchObject({ code: -32602 })

    const stop = new AbortController()
    const reports = []
    const onprogress = (report) => reports.push(report) === 2 && stop.abort()
    await expect(call('wait', {}, { signal: stop.signal, onprogress })).rejects.toThrow()
    expect(reports).toMatchObject([
      { progress: 0, message: 'Waiting' },
      { progress: 2, total: 3 },
    ])
    await expect.poll(async () => (await call('cancelled')).content).toEqual([text('true')])
  })

  it('hears of what another process enables and disables', async () => {
    const addons = cli()
    let heard: string[] | undefined
    const onChanged = (_error, tools) => {
      heard = tools?.map(({ name }) => name)
    }
    const listChanged = { tools: { debounceMs: 0, onChanged } }
    await connect(await transport(addons), era, { listChanged })
    await addons.given(plugin(command('late', '() => 1'), { id: 'late' }))
    await expect.poll(() => heard).toEqual(['late'])
    await addons.json(['disable', 'late'])
    await expect.poll(() => heard).toEqual([])
  })
})

describe('addons mcp', () => {
  it('F29, F30: keeps printing off standard output, and exits when its input ends', async () => {
    const addons = cli()
    const noise = (word) => `console.log('${word} log'); process.stdout.write('${word} write');`
    const run = `() => { ${noise('call')} setInterval(() => {}, 1000); return 'done' }`
    await addons.given(plugin(noise('load') + command('noisy', run)))
    const child = spawn(process.execPath, [bin, 'mcp', '--home', addons.home])
    onTestFinished(() => void child.kill('SIGKILL'))
    const errors = child.stderr.toArray()
    const ended = once(child, 'close')
    const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'noisy' } }
    child.stdin.write(`${JSON.stringify(request)}\n`)
    const messages = []
    for await (const line of createInterface(child.stdout)) {
      if (messages.push(JSON.parse(line)) === 1) child.stdin.end()
    }
    expect(messages).toEqual([{ jsonrpc: '2.0', id: 1, result: { content: [text('done')] } }])
    expect(await ended).toEqual([0, null])
    expect((await errors).join('')).toMatch(/load log.*load write.*call log.*call write/s)
  })

  it('serves only the chosen add-ons from its printed configuration, and lists without running them', async () => {
    const addons = cli()
    const { leave, read } = marks(tempDir())
    await addons.given(plugin(leave('made') + command('one', '() => 1'), { id: 'one' }))
    await addons.given(plugin(command('two', '() => 2'), { id: 'two' }))
    const { servers } = await addons.json(['mcp', '--config', 'vscode', '--only', 'one'])
    const before = read()
    const client = await connect(new StdioClientTransport({ ...servers.addons, cwd: tempDir() }))
    expect(await namesOf(client)).toEqual(['one'])
    expect(read()).toEqual(before)
    await expect(client.callTool({ name: 'two' })).rejects.toMatchObject({ code: -32602 })
    const { mcpServers } = await addons.json(['mcp', '--config', 'claude'])
    expect(mcpServers.addons.args).toEqual([bin, 'mcp', '--home', addons.home])
  })

  it.each([
    [['--http', 'eighty'], 'E_USAGE'],
    [['--config', 'emacs'], 'E_USAGE'],
    [['--only', ','], 'E_USAGE'],
    [['--only', 'absent'], 'E_NOT_INSTALLED'],
    [['lsit'], 'E_USAGE'],
  ])('refuses %j', async (args, code) => {
    expect((await cli().run(['mcp', ...args])).stderr).toContain(code)
  })

  it('takes a fixed token without printing it, and names a port that is taken', async () => {
    const addons = cli()
    const { url, printed } = await listen(addons, { ADDONS_MCP_TOKEN: 'fixed-token' })
    expect(printed).not.toContain('fixed-token')
    const requestInit = { headers: { authorization: 'Bearer fixed-token' } }
    const client = await connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }))
    expect(await namesOf(client)).toEqual([])
    const second = await addons.run(['mcp', '--http', new URL(url).port])
    expect(second.stderr).toContain('E_LISTEN_FAILED')
  })
})

it('F29: serveStdio claims standard output when it is given none', () => {
  const script = `import { createHost } from '@addons/host'
    import { serveStdio } from '@addons/mcp/server'
    const { closed } = await serveStdio(await createHost())
    console.log('noise')
    await closed
    console.log('closed')`
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', script],
    {
      cwd: new URL('..', import.meta.url),
      encoding: 'utf8',
    },
  )
  expect({ stdout, stderr, status }).toEqual({ stdout: '', stderr: 'noise\nclosed\n', status: 0 })
})

describe('the fetch handler', () => {
  const url = 'http://localhost/tools'
  const headers = { host: 'localhost', authorization: 'Bearer token' }
  async function mounted(options = {}) {
    const host = await openHost({ home: tempDir(), defaults: { max_result_chars: 1000 } })
    const handler = createFetchHandler(host, { token: 'token', ...options })
    onTestFinished(() => handler.close())
    const transport = new StreamableHTTPClientTransport(new URL(url), {
      requestInit: { headers },
      fetch: (address, init) => handler.fetch(new Request(address, init)),
    })
    return { host, handler, transport }
  }

  it.each([
    [{ authorization: '' }, '{}', 401],
    [{ authorization: 'Bearer other' }, '{}', 401],
    [{ origin: 'https://site.example' }, '{}', 403],
    [{ host: 'site.example' }, '{}', 403],
    [{}, JSON.stringify('x'.repeat(2000)), 413],
    [{}, '{', 400],
  ])('refuses request %#', async (changed, body, status) => {
    const { handler } = await mounted({ maxBodyBytes: 1000 })
    const types = {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    }
    const init = { method: 'POST', body, headers: { ...headers, ...types, ...changed } }
    expect((await handler.fetch(new Request(url, init))).status).toBe(status)
  })

  it('maps bytes, data that looks like content, and long results', async () => {
    const { host, transport } = await mounted()
    const lookalike = { title: 'Page', content: [text('Body')] }
    const body = [
      command(
        'bytes',
        `() => ({ type: 'image', mimeType: 'image/png', data: Buffer.from('${PIXEL}', 'base64') })`,
      ),
      command('page', `() => (${JSON.stringify(lookalike)})`),
      command('long', `() => ({ text: 'x'.repeat(5000) })`),
      command('blocks', `() => ({ content: [{ type: 'text', text: 'x'.repeat(5000) }] })`),
    ]
    await host.install(plugin(body.join('')), { enable: true })
    const client = await connect(transport)
    expect((await client.callTool({ name: 'bytes' })).content).toEqual([image])
    expect((await client.callTool({ name: 'page' })).structuredContent).toEqual(lookalike)
    for (const name of ['long', 'blocks']) {
      expect(await client.callTool({ name })).toEqual({
        content: [text(expect.stringContaining('[Cut:'))],
      })
    }
  })

  it.each(['legacy', 'modern'])('tells a %s client of an enable and a reload', async (era) => {
    const { host, transport } = await mounted()
    const heard = []
    const onChanged = (_error, tools) => heard.push(tools?.map(({ name }) => name))
    await connect(transport, era, { listChanged: { tools: { debounceMs: 0, onChanged } } })
    const dir = plugin(command('first', '() => 1'), { id: 'draft' })
    await host.install(dir, { enable: true, link: true })
    await expect.poll(() => heard.at(-1)).toEqual(['first'])
    writeFiles(dir, { 'index.ts': pluginSource(command('second', '() => 2')) })
    await host.reload('draft')
    await expect.poll(() => heard.at(-1)).toEqual(['second'])
  })

  it('lets an extension offer prompts', async () => {
    const offer = (server) => {
      server.registerCapabilities({ prompts: {} })
      server.setRequestHandler('prompts/list', () => ({ prompts: [{ name: 'review' }] }))
    }
    const { transport } = await mounted({ extensions: [offer] })
    const client = await connect(transport, 'modern')
    expect((await client.listPrompts()).prompts).toEqual([{ name: 'review' }])
  })
})

it('with --search, runs a destructive command only through the tool that has the hint', async () => {
  const addons = cli()
  await addons.given(kit())
  await addons.given(plugin(command('wipe_more', `() => 'outside'`), { id: 'other' }))
  const client = await connect(overStdio(addons, '--search', '--only', 'kit'))
  const call = (name, args) => client.callTool({ name, arguments: args })
  expect(client.getInstructions()).toBe('Be brief.')
  expect((await client.listTools()).tools).toMatchObject([
    { name: 'find_commands', annotations: { readOnlyHint: true } },
    { name: 'run_command', annotations: { readOnlyHint: false, destructiveHint: false } },
    { name: 'run_destructive_command', annotations: { destructiveHint: true } },
  ])
  const found = await call('find_commands', { query: 'wipe' })
  expect(JSON.parse(found.content[0].text)).toMatchObject([{ name: 'wipe', effect: 'destructive' }])
  const greeted = await call('run_command', { name: 'greet', arguments: { name: 'Ada' } })
  expect(greeted.structuredContent).toEqual({ hello: 'Ada' })
  expect(await call('run_command', { name: 'wipe' })).toMatchObject({
    isError: true,
    content: [text(expect.stringContaining('run_destructive_command'))],
  })
  expect((await call('run_destructive_command', { name: 'wipe' })).content).toEqual([text('wiped')])
  expect((await call('run_destructive_command', { name: 'wipe_more' })).isError).toBe(true)
  await expect(call('wipe', {})).rejects.toThrow('There is no tool')
  const { mcpServers } = await addons.json(['mcp', '--search', '--config', 'claude'])
  expect(mcpServers.addons.args).toContain('--search')
  expect(await addons.json(['commands', '--search', 'greeting'])).toMatchObject([{ name: 'greet' }])
})
