import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { tempDir } from '../../../../test/support/files.js'

/** A valid catalog entry, with `fields` over it. */
export function entry(fields = {}) {
  return {
    id: 'sample',
    type: 'plugin',
    version: '1.0.0',
    name: 'Sample',
    description: 'For tests.',
    author: 'Tests',
    path: './sample',
    ...fields,
  }
}

export const catalogText = (...addons) => JSON.stringify({ addons }, null, 2)

export const catalogFile = (...addons) =>
  join(tempDir({ 'addons.json': catalogText(...addons) }), 'addons.json')

/** Serves `files` by path on loopback. They may be changed while it runs. */
export async function serveFiles(files) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push({ url: request.url, authorization: request.headers.authorization })
    const body = files[request.url.split('?')[0]]
    response.writeHead(body === undefined ? 404 : 200).end(body)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  return {
    url,
    requests,
    endpoints: { githubApi: url, githubArchive: url, githubRaw: url, npmRegistry: url },
  }
}
