// One call of an installed add-on's command, through one interceptor, with its arguments validated and its time limited.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { tool } from '@langchain/core/tools'
import { z } from 'zod'
import { createHost } from '../../packages/host/dist/index.js'
import { microseconds, writePlugin } from '../in-process.js'

const ADD = `this.addCmd('add', {
  instruction: 'Add two numbers.',
  effect: 'read',
  params: [{ name: 'a', type: 'float', required: true }, { name: 'b', type: 'float', required: true }],
  run: async ({ a, b }) => a + b,
})`

export default async function ({ scratch, interleave }) {
  const peer = tool(async ({ a, b }) => a + b, {
    name: 'add',
    description: 'Add two numbers.',
    schema: z.object({ a: z.number(), b: z.number() }),
  })
  const host = await createHost({
    home: join(scratch, 'home'),
    env: {},
    intercept: [async (_call, next) => next()],
  })
  try {
    await host.install(writePlugin(scratch, 'adder', ADD), { enable: true })
    for (const call of [(args) => host.call('add', args), (args) => peer.invoke(args)]) {
      assert.equal(await call({ a: 1, b: 2 }), 3)
      await assert.rejects(call({ a: 'one', b: 2 }))
    }
    const { ours, theirs } = await interleave({
      ours: microseconds(50_000, () => host.call('add', { a: 1, b: 2 })),
      theirs: microseconds(3000, () => peer.invoke({ a: 1, b: 2 })),
    })
    const work = 'One validated command call, with one interceptor'
    return [{ work, peer: 'LangChain `tool.invoke`', ours, theirs, unit: 'µs', goal: 15 }]
  } finally {
    await host.close()
  }
}
