import { checkContract, storeContract, testStore } from '@addons/vector-store/testkit'
import { expect, test, vi } from 'vitest'
import { LocalStore } from '../../standard/src/addons/local-store/index.js'

const missed = vi.hoisted(() => vi.fn())

// As on a machine where the optional package was not installed.
vi.mock('node:module', async (original) => {
  const real = await original()
  const createRequire = (from) => (name) => {
    if (name !== 'simsimd') return real.createRequire(from)(name)
    missed()
    throw new Error(`Cannot find module '${name}'`)
  }
  return { ...real, createRequire }
})

test('the local store meets the contract in plain JavaScript', async () => {
  await checkContract(storeContract, () => testStore(LocalStore), undefined)
  expect(missed).toHaveBeenCalledOnce()
})
