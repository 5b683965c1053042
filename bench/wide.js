// Times commands, routes and host methods on a small and a large input. After `npm run build`:
//   node bench/wide.js [--sizes 500,5000] [host] [routes] [cli] [result] [conversation] ...
// Each figure is one run, so read it for growth and not for small differences. With no names, it
// also fails if the code has a command, route or method that is neither timed nor left out.
import { strict as assert } from 'node:assert'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { cli } from './wide/cli.js'
import { conversation, documents, locale, result } from './wide/contents.js'
import { forgotten, LEFT_OUT } from './wide/coverage.js'
import { host } from './wide/host.js'
import { interfaces } from './wide/interfaces.js'
import { routes } from './wide/routes.js'
import { standIn } from './wide/stand-in.js'

const INPUTS = [
  ...[host, routes, cli].map((run) => ({ run, sizes: [1, 5000], unit: 'add-ons' })),
  { run: result, sizes: [10, 10_000_000], unit: 'bytes of result' },
  { run: conversation, sizes: [1, 2000], unit: 'turns' },
  { run: documents, sizes: [1, 10_000], unit: 'documents' },
  { run: locale, sizes: [1, 20_000], unit: 'keys' },
]
const { values, positionals } = parseArgs({
  options: { sizes: { type: 'string' } },
  allowPositionals: true,
})
const names = INPUTS.map(({ run }) => run.name)
for (const name of positionals) assert(names.includes(name), `Choose from: ${names.join(', ')}`)
assert(
  /^[1-9]\d*,[1-9]\d*$/.test(values.sizes ?? '1,1'),
  '--sizes takes two numbers, as in 500,5000',
)

const scratch = mkdtempSync(join(tmpdir(), 'addons-wide-'))
const { env, close } = await standIn()
const timed = new Set()

async function pass(run, size) {
  const times = new Map()
  const folder = mkdtempSync(join(scratch, 'pass-'))
  await run(size, interfaces(folder, env, times))
  rmSync(folder, { recursive: true })
  return times
}

try {
  console.log('| Input | Work | Small, CPU ms | Large, CPU ms | Large, elapsed ms |')
  console.log('| --- | --- | --- | --- | --- |')
  for (const { run, sizes: usual, unit } of INPUTS) {
    if (positionals.length > 0 && !positionals.includes(run.name)) continue
    const sizes = values.sizes?.split(',').map(Number) ?? usual
    // This pays for the imports, which a command pays for each time.
    if (run !== cli) await pass(run, usual[0])
    const [small, large] = [await pass(run, sizes[0]), await pass(run, sizes[1])]
    const input = `${sizes.map((size) => size.toLocaleString('en')).join(' and ')} ${unit}`
    for (const [work, { cpu, elapsed }] of large) {
      const figures = [small.get(work).cpu, cpu, elapsed].map((ms) => ms.toFixed(1))
      console.log(`| ${input} | \`${work}\` | ${figures.join(' | ')} |`)
      timed.add(work.split(',')[0])
    }
  }
  if (positionals.length === 0) {
    for (const [why, works] of Object.entries(LEFT_OUT))
      console.log(`\nLeft out, because ${why}: ${works.join(', ')}`)
    assert.deepEqual(await forgotten(timed), [], 'Time these, or say why they are left out')
  }
} finally {
  close()
  rmSync(scratch, { recursive: true, force: true })
}
