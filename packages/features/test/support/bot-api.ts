import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const TOKEN = '4242:made-up-token-of-a-test'

/** A stand-in for the Bot API, on loopback. Like the real one, it keeps an update until an offset passes it. */
export async function botApi() {
  let last = 100
  let poll
  const api = {
    url: '',
    updates: [],
    sent: [],
    /** Bytes, by file id. */
    files: {},
    downloads: 0,
    requests: 0,
    conflicts: 0,
    /** Failures to give, by method, before it works again. */
    failures: { getUpdates: [], sendMessage: [] },
    isPolled: () => poll !== undefined,
    texts: () => api.sent.map(({ text }) => text),
    say(text, { user = 7, chat = user, ...rest } = {}) {
      const from = { id: user, is_bot: false, first_name: 'Ada' }
      const message = { message_id: ++last, date: 1, from, chat: { id: chat }, text, ...rest }
      api.updates.push({ update_id: last, message })
      poll?.give(api.updates)
    },
  }
  const server = createServer(async (request, response) => {
    api.requests++
    if (request.url.startsWith(`/file/bot${TOKEN}/files/`)) {
      api.downloads++
      return response.end(api.files[request.url.split('/').at(-1)])
    }
    const [, bot, method] = request.url.split('/')
    const body = await json(request).catch(() => ({}))
    const give = (result) => response.end(JSON.stringify({ ok: true, result }))
    const fail = (failure) =>
      response.writeHead(failure.error_code).end(JSON.stringify({ ok: false, ...failure }))
    if (bot !== `bot${TOKEN}`) return fail({ error_code: 401, description: 'Unauthorized' })
    const failure = api.failures[method]?.shift()
    if (failure) return fail(failure)
    if (method === 'getMe') return give({ id: 4242, is_bot: true, username: 'test_bot' })
    if (method === 'getFile') {
      return api.files[body.file_id]
        ? give({ file_id: body.file_id, file_path: `files/${body.file_id}` })
        : fail({ error_code: 400, description: 'Bad Request: file is too big' })
    }
    if (method === 'sendMessage') {
      if (body.text.length > 4096) return fail({ error_code: 400, description: 'too long' })
      api.sent.push(body)
      return give({ message_id: api.sent.length })
    }
    if (poll) {
      api.conflicts++
      poll.fail({ error_code: 409, description: 'Conflict' })
    }
    api.updates = api.updates.filter(({ update_id }) => update_id >= (body.offset ?? 0))
    if (api.updates.length > 0) return give(api.updates.slice(0, 100))
    const leave = () => {
      if (poll === mine) poll = undefined
    }
    const leaving = (answer) => (value) => {
      leave()
      answer(value)
    }
    const mine = { give: leaving(give), fail: leaving(fail) }
    poll = mine
    response.on('close', leave)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  api.url = `http://127.0.0.1:${server.address().port}`
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return api
}
