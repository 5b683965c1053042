import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { LLMock } from '@copilotkit/aimock'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { hasSandbox } from '../support/sandbox.js'
import { blocksOf, parseBlocks } from './support/blocks.js'
import { makeProject, runBlocks, typeErrors } from './support/examples.js'
import { pages } from './support/pages.js'

let project: string
let model: LLMock

beforeAll(async () => {
  project = realpathSync(mkdtempSync(join(tmpdir(), 'addons-docs-')))
  makeProject(project)
  model = await LLMock.create({ host: '127.0.0.1', port: 0 })
  model.onMessage(/./, { content: 'An answer.' })
})

afterAll(async () => {
  await model.stop()
  rmSync(project, { recursive: true, force: true, maxRetries: 3 })
})

const folder = () => mkdtempSync(join(project, 'page-'))
const run = (blocks) => runBlocks(folder(), blocks, `${model.url}/v1`)
const sample = (info: string, code: string) =>
  parseBlocks('sample.md', `\`\`\`${info}\n${code}\n\`\`\`\n`)

describe.concurrent('the examples', () => {
  test('have no type errors, but for one that is planted', async () => {
    const planted = sample('ts', "export const count: number = 'one'")
    const errors = await typeErrors(folder(), [...pages.map(blocksOf), planted])
    expect(errors.match(/^.*error TS.*/gm), errors).toEqual([
      expect.stringMatching(/^sample\.md:2: error TS2322/),
    ])
  })

  test.for(pages)('of %s run', (page, { skip }) =>
    run(blocksOf(page)).catch((error) => {
      skip(!hasSandbox && /sandbox/.test(error.message), 'it needs a sandbox')
      throw error
    }),
  )
})

describe.concurrent('a wrong example fails', () => {
  test.each([
    ['ts', '1 + 1 // => 3', /2 !== 3/],
    ['ts', 'await 1 // throws E_TIMEOUT', /Missing expected rejection/],
    ['ts', 'const sum = 1 + 1 // => 3', /does not follow an expression/],
    ['ts', 'if (false) 1 // => 1', /never reached/],
    ['json', '{ "a": 1, }', /JSON/],
    ['sh', 'addons call absent', /absent/],
    ['sh', 'addons config get app lang # => pl', /printed: en/],
    ['sh', 'addons list | head', /needs a shell/],
    ['bash', 'addons list', /is not in docs\/contributing/],
  ])('%s: %s', async (info, code, message) => {
    await expect(async () => run(sample(info, code))).rejects.toThrow(message)
  })

  test('by fetching from any server but the stand-in', async () => {
    const other = await LLMock.create({ host: '127.0.0.1', port: 0 })
    const fetching = run(sample('ts', `await fetch('${other.url}')`)).finally(() => other.stop())
    await expect(fetching).rejects.toThrow(`may not fetch ${other.url}`)
  })
})
