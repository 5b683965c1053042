import { describe, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { resolvePaths } from '../src/home.js'
import { diskStorage } from '../src/storage/disk.js'
import { memoryStorage } from '../src/storage/memory.js'
import { storageContract } from '../src/testkit.js'

describe('storage in memory', () => {
  for (const { name, run } of storageContract) {
    test(name, () => {
      const storage = memoryStorage()
      return run(() => storage)
    })
  }
})

describe('storage on disk', () => {
  for (const { name, run } of storageContract) {
    test(name, async () => {
      const paths = await resolvePaths(tempDir())
      await run(() => diskStorage(paths))
    })
  }
})
