// Compares the local store with LlamaIndex's SimpleVectorStore. After `npm run build`:
//   node bench/vector-store.js
// Each step has a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const WIDTH = 384
const BATCH = 500
const QUERIES = 31
const K = 10

function vectorOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  const vector = []
  for (let at = 0; at < WIDTH; at++) {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    vector.push(Math.fround(state / 2 ** 31))
  }
  return vector
}

const stores = {
  async local(home) {
    const { createHost } = await import('../packages/host/dist/index.js')
    const { standard } = await import('../packages/standard/dist/index.js')
    const { IndexClient, STORE_POINT } = await import('../packages/vector-store/dist/client.js')
    const host = await createHost({ home, builtins: standard })
    const index = new IndexClient(host.contributions(STORE_POINT)[0], 'bench')
    await index.exists()
    return {
      open: () => {},
      add: (rows) =>
        index.add(rows.map((row) => ({ ...row, documentId: row.id, text: row.id, metadata: {} }))),
      persist: () => index.persist(),
      query: async (vector) => (await index.query({ vector, k: K })).map(({ id }) => id),
    }
  },

  async simple(home) {
    const require = createRequire(new URL('../packages/vector-store/', import.meta.url))
    const { SimpleVectorStore, TextNode } = require('llamaindex')
    const file = join(home, 'simple.json')
    const embedModel = {}
    let store = new SimpleVectorStore({ embedModel })
    return {
      async open() {
        store = await SimpleVectorStore.fromPersistPath(file, embedModel)
      },
      add: (rows) =>
        store.add(rows.map(({ id, vector }) => new TextNode({ id_: id, embedding: vector }))),
      persist: () => store.persist(file),
      query: async (queryEmbedding) =>
        (await store.query({ queryEmbedding, similarityTopK: K, mode: 'default' })).ids,
    }
  },
}

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

const steps = {
  async build(store, count) {
    let ms = 0
    for (let first = 0; first < count; first += BATCH) {
      const rows = Array.from({ length: BATCH }, (_, at) => first + at)
      const batch = rows.map((row) => ({ id: `row ${row}`, vector: vectorOf(row) }))
      ms += await timed(() => store.add(batch))
    }
    return { ms: ms + (await timed(store.persist)) }
  },

  // The local store reads nothing until it is asked, so reopening runs up to the first answer.
  async search(store, count) {
    const reopen = await timed(async () => {
      await store.open()
      await store.query(vectorOf(count))
    })
    const times = []
    const results = []
    for (let at = 1; at <= QUERIES; at++) {
      const vector = vectorOf(count + at)
      times.push(await timed(async () => results.push(await store.query(vector))))
    }
    return { reopen, query: times.sort((a, b) => a - b)[QUERIES >> 1], results }
  },
}

function measure(name, count) {
  const home = mkdtempSync(join(tmpdir(), 'addons-bench-'))
  const script = fileURLToPath(import.meta.url)
  const run = (step) =>
    JSON.parse(execFileSync(process.execPath, [script, name, step, home, count]))
  try {
    const [build, search] = [run('build'), run('search')]
    const figures = {
      'build ms': build.ms,
      'reopen ms': search.reopen,
      'query ms': search.query,
      'peak MB': Math.max(build.peak, search.peak),
    }
    return { figures, results: JSON.stringify(search.results) }
  } finally {
    rmSync(home, { recursive: true, force: true })
  }
}

function compare() {
  const simple = measure('simple', 20_000)
  const local = measure('local', 20_000)
  const large = measure('local', 200_000)
  const row = ({ figures }, divisor) =>
    Object.fromEntries(
      Object.entries(figures).map(([key, value]) => [
        key,
        Number((value / (divisor?.figures[key] ?? 1)).toFixed(1)),
      ]),
    )
  console.table({
    'SimpleVectorStore, 20,000': row(simple),
    'local-store, 20,000': row(local),
    'Simple / local': row(simple, local),
    'local-store, 200,000': row(large),
    '200,000 / 20,000': row(large, local),
  })
  const same = simple.results === local.results
  console.log(`The top ${K} of ${QUERIES} queries ${same ? 'are the same' : 'DIFFER'}.`)
  if (!same) process.exitCode = 1
}

const [name, step, home, count] = process.argv.slice(2)
if (name) {
  const outcome = await steps[step](await stores[name](home), Number(count))
  console.log(JSON.stringify({ ...outcome, peak: process.resourceUsage().maxRSS / 1024 }))
} else {
  compare()
}
