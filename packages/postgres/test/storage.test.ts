import { storageContract } from '@addons/host/testkit'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js'
import { postgresStorage } from '../src/index.js'

describe.skipIf(!hasPostgres)('on a real server', () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => {
    server = await startPostgres()
  }, 60_000)
  afterAll(() => server.stop())

  for (const [number, { name, run }] of storageContract.entries()) {
    test(name, () => run(() => postgresStorage(server.url, { schema: `contract_${number}` })))
  }
})
