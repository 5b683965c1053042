import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { test } from 'node:test'
import { testHost } from '@addons/features/testkit'
import Matrix from '../src/index.js'

test('answers an allowed user, and nobody else', async (t) => {
  const events = ['@stranger:example.org', '@ada:example.org'].map((sender, index) => ({
    event_id: `$${index}`,
    sender,
    content: { msgtype: 'm.text', body: 'Hello' },
  }))
  const sent: unknown[] = []
  let deliver = (): void => {}
  const delivered = new Promise<void>((resolve) => {
    deliver = resolve
  })

  // A stand-in for a homeserver. After one batch of messages, it leaves the poll open.
  const server = createServer(async (request, response) => {
    const answer = (body: object) => response.end(JSON.stringify(body))
    response.setHeader('connection', 'close')
    if (request.method === 'PUT') {
      sent.push(await json(request))
      answer({})
    } else if (request.url?.endsWith('/sync')) {
      answer({ next_batch: 'first' })
    } else if (request.url?.includes('since=first')) {
      await delivered
      answer({ next_batch: 'second', rooms: { join: { '!room': { timeline: { events } } } } })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close().closeAllConnections())

  const { port } = server.address() as AddressInfo
  const host = await testHost(Matrix, {
    options: {
      server: `http://127.0.0.1:${port}`,
      token: 'test-token',
      allowed_users: '@ada:example.org',
    },
  })
  try {
    host.script(['Hello, Ada.'])
    deliver()
    await host.until(() => sent.length > 0)
    assert.deepEqual(sent, [{ msgtype: 'm.notice', body: 'Hello, Ada.' }])
    assert.ok(host.logs.some(({ message }) => message.includes('@stranger:example.org')))
  } finally {
    await host.close()
  }
})
