import { execFileSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { startAimock } from '../../../test/support/model-server.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { allText, cli } from './support/cli.js'

const server = (name) => [
  process.execPath,
  join(root, `packages/cli/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`),
]

describe('addons mcp add', () => {
  it('imports the reference servers, whose tools work in call and in chat', async () => {
    const { mock, url } = await startAimock()
    const toolCalls = [
      { id: 'a', name: 'get-sum', arguments: '{"a":2,"b":3}' },
      { id: 'b', name: 'read_text_file', arguments: '{"path":"note.txt"}' },
    ]
    mock.on({ toolCallId: 'b' }, { content: 'Done.' })
    mock.on({ userMessage: 'Go' }, { toolCalls })
    const { json, home } = cli(url)
    const cwd = tempDir({ 'note.txt': 'buy milk' })
    await json([
      'mcp',
      'add',
      'everything',
      '-y',
      '--env',
      'API_KEY=open-sesame',
      '--',
      ...server('everything'),
      'stdio',
    ])
    await json(['mcp', 'add', 'files', '-y', '--', ...server('filesystem'), '.'], { cwd })
    expect(allText(home)).not.toContain('open-sesame')

    expect(await json(['call', 'echo', '{"message":"hi"}'])).toEqual({ result: 'Echo: hi' })
    expect(await json(['call', 'read_text_file', '{"path":"note.txt"}'])).toEqual({
      result: { content: 'buy milk' },
    })
    expect(await json(['chat', 'Go', '--model', 'openai/gpt-4o-mini'])).toMatchObject({
      text: 'Done.',
      calls: [{ result: 'The sum of 2 and 3 is 5.' }, { result: { content: 'buy milk' } }],
    })
    await json(['mcp', 'remove', 'everything'])
    expect(await json(['mcp', 'list'])).toMatchObject([{ addon: 'files', state: 'ready' }])
  })

  it.skipIf(!hasSandbox)('confines the reference file server to what is granted', async () => {
    const { run, json } = cli()
    const notes = tempDir({ 'note.txt': 'buy milk' })
    const other = tempDir({ 'canary.txt': 'tweet' })
    const reads = [join(root, 'node_modules/.pnpm'), notes].flatMap((path) => ['--read', path])
    const [node, script] = server('filesystem')
    await json([
      'mcp',
      'add',
      'files',
      '-y',
      ...reads,
      '--',
      node,
      realpathSync(script),
      notes,
      other,
    ])
    const read = (...parts) =>
      run(['call', 'read_text_file', JSON.stringify({ path: join(...parts) })])
    expect((await read(notes, 'note.txt')).stdout).toContain('buy milk')
    expect((await read(other, 'canary.txt')).status).toBe(1)
    await json(['grant', 'files', 'read', other, '-y'])
    expect((await read(other, 'canary.txt')).stdout).toContain('tweet')
    expect(execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })).not.toContain(notes)
  })

  it('needs consent, keeps no server that cannot start, and waits for a secret', async () => {
    const { run, json } = cli()
    const add = ['--json', 'mcp', 'add', 'one']
    expect((await run([...add, '--', 'node'])).json.error.code).toBe('E_CONSENT_REQUIRED')
    expect((await run([...add, '-y', '--', 'no-such-program'])).json.error.message).toContain(
      'was not found',
    )
    const added = await run([
      ...add,
      '-y',
      '--secret',
      'ONE_TOKEN',
      '--',
      ...server('filesystem'),
      tempDir(),
    ])
    expect(added.json.state).toBe('unconfigured')
    await json(['config', 'set', 'one', 'ONE_TOKEN', '-'], { input: 'open-sesame' })
    expect(await json(['commands'])).toContainEqual(
      expect.objectContaining({ name: 'write_file', effect: 'destructive' }),
    )
  })
})
