// `addons mcp` beside a plain server on the official SDK, both driven by the official client.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'

const PEER = 'A server on the MCP SDK'
const PEER_SERVER = fileURLToPath(new URL('mcp/server.js', import.meta.url))
const CALLS = 2000

const MANIFEST = {
  manifest_version: 1,
  id: 'adder',
  type: 'plugin',
  name: 'Adder',
  description: 'Adds numbers.',
  version: '1.0.0',
  min_app_version: '3.0.0',
  author: 'Bench',
  contact: 'bench@example.com',
  entrypoint: 'index.js:default',
}

const source = (count) => `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() {
    super()
    for (let index = 0; index < ${count}; index++) {
      this.addCmd('add_' + index, {
        instruction: 'Adds two numbers.',
        effect: 'read',
        params: ['a', 'b'].map((name) => ({ name, type: 'number', required: true })),
        run: ({ a, b }) => String(a + b),
      })
    }
  }
}`

/** Starts a server, and gives what `measure` makes of its client once the tools are listed. */
async function withServer(args, count, measure) {
  const client = new Client(
    { name: 'bench', version: '1.0.0' },
    { versionNegotiation: { mode: 'legacy' } },
  )
  const start = performance.now()
  try {
    await client.connect(new StdioClientTransport({ command: process.execPath, args }))
    const { tools } = await client.listTools()
    const elapsed = performance.now() - start
    if (tools.length !== count) throw new Error(`${tools.length} tools listed, not ${count}`)
    return await measure(client, elapsed)
  } finally {
    await client.close()
  }
}

async function callsPerSecond(client) {
  const callMany = async () => {
    for (let a = 0; a < CALLS; a++) {
      const { content } = await client.callTool({ name: 'add_0', arguments: { a, b: 1 } })
      if (content[0].text !== String(a + 1)) throw new Error(`Wrong answer: ${content[0].text}`)
    }
  }
  await callMany()
  const start = performance.now()
  await callMany()
  return (CALLS * 1000) / (performance.now() - start)
}

export default async function ({ scratch, cli, interleave, timeProcess }) {
  function serversWith(count) {
    const dir = join(scratch, `adder-${count}`)
    const home = join(scratch, `home-${count}`)
    mkdirSync(dir)
    writeFileSync(join(dir, 'manifest.json'), JSON.stringify(MANIFEST))
    writeFileSync(join(dir, 'index.js'), source(count))
    timeProcess(process.execPath, [cli, '--home', home, 'install', dir, '--enable', '--yes'])
    return (measure, rounds) =>
      interleave(
        {
          ours: () => withServer([cli, 'mcp', '--home', home], count, measure),
          theirs: () => withServer([PEER_SERVER, String(count)], count, measure),
        },
        rounds,
      )
  }

  const [one, thousand] = [serversWith(1), serversWith(1000)]
  const startTime = (_client, elapsed) => elapsed
  const start = { peer: PEER, unit: 'ms' }
  return [
    { work: 'Spawn to first MCP `tools/list`, 1 tool', ...start, ...(await one(startTime, 21)) },
    { work: 'The same, 1,000 tools', ...start, ...(await thousand(startTime, 15)) },
    {
      work: 'MCP calls, one after another',
      peer: PEER,
      unit: 'a second',
      goal: 0.9,
      higherIsBetter: true,
      ...(await one(callsPerSecond, 15)),
    },
  ]
}
