// Measures us beside the peers, interleaved in one run, and prints the ratios as a Markdown table.
// Arguments pick cases by name: npm run bench -- hash
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// It adds tens of milliseconds to every start of Node, which would flatter every ratio's loser.
delete process.env.NODE_EXTRA_CA_CERTS

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

const tools = {
  cli: fileURLToPath(new URL('../packages/cli/bin/addons.js', import.meta.url)),

  /** Runs each contender once a round, after one round to warm up, and gives the median of each. */
  async interleave(contenders, rounds = 7) {
    const samples = Object.keys(contenders).map((name) => [name, []])
    for (let round = 0; round <= rounds; round++) {
      for (const [name, values] of samples) {
        const value = await contenders[name]()
        if (round > 0) values.push(value)
      }
    }
    return Object.fromEntries(samples.map(([name, values]) => [name, median(values)]))
  },

  /** The wall time of a process, in milliseconds. */
  timeProcess(file, args, options) {
    const start = performance.now()
    const { status, stderr, error } = spawnSync(file, args, {
      stdio: ['ignore', 'ignore', 'pipe'],
      ...options,
    })
    if (status !== 0) throw error ?? new Error(`${file} ${args.join(' ')} failed: ${stderr}`)
    return performance.now() - start
  },
}

function format({ work, peer, ours, theirs, unit, goal, higherIsBetter }) {
  const ratio = higherIsBetter ? ours / theirs : theirs / ours
  const figure = (value) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`
  const verdict = goal
    ? `${Number(goal.toPrecision(3))}x, ${ratio >= goal ? 'met' : '**missed**'}`
    : ''
  return `| ${work} | ${figure(ours)} | ${peer} | ${figure(theirs)} | ${Number(ratio.toPrecision(3))}x | ${verdict} |`
}

const all = readdirSync(new URL('cases', import.meta.url)).flatMap(
  (file) => file.match(/^(.+)\.js$/)?.[1] ?? [],
)
const names = process.argv.length > 2 ? process.argv.slice(2) : all

async function runCase(name) {
  const scratch = mkdtempSync(join(tmpdir(), 'addons-bench-'))
  try {
    const { default: measure } = await import(`./cases/${name}.js`)
    for (const row of await measure({ ...tools, scratch })) console.log(format(row))
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

// Each case has its own process, so that no figure depends on the libraries that ran before it.
if (process.env.BENCH_CASE) await runCase(process.env.BENCH_CASE)
else {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}\n`)
  console.log(
    '| Work | Ours | Beside | Theirs | Ratio | Goal |\n| --- | --- | --- | --- | --- | --- |',
  )
  for (const name of names) {
    const env = { ...process.env, BENCH_CASE: name }
    execFileSync(process.execPath, [fileURLToPath(import.meta.url)], { env, stdio: 'inherit' })
  }
}
