import { defineConfig } from 'vitest/config'

const conditions = ['@addons/source', 'node']

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    typecheck: {
      enabled: true,
      include: ['packages/*/test/*.test-d.ts'],
      tsconfig: 'tsconfig.type-tests.json',
    },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Long enough for a busy machine, and too short for a command's time limit to end the wait.
    expect: { poll: { timeout: 45_000 } },
    maxWorkers: '100%',
  },
})
