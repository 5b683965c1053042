import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { root } from '../support/files.js'

// Version 7 lists the shutdowns. It needs Node 22, so it is not in the workspace.
const resources = join(root, '.tools/openai7/node_modules/openai/resources')
const LISTS = ['shared', 'audio/audio', 'audio/speech', 'realtime/realtime', 'embeddings']
const MODEL = /\b(?:gpt-|tts-\d|whisper-\d|text-embedding-)[\w.-]*(?<![.-])\*?/g
/** Compatible servers still go by these names, and settings that were stored may hold them. */
const KEPT = /^(packages\/standard\/src\/addons\/openai-(speech|transcription)\/|docs\/audio\.md)/

function library() {
  const text = LISTS.map((name) => readFileSync(join(resources, `${name}.d.ts`), 'utf8')).join('')
  const prose = text.replace(/\n\s*\*/g, '').replace(/\s+/g, ' ')
  const notices = prose.match(/(?:"[^" ]+",? ?)+: (?:Announced shutdown|Not a supported)/g).join()
  const retired = [...notices.matchAll(/"([^"]+)"/g)].map(([, name]) => name)
  const known = [...text.matchAll(/'([\w.-]+)'/g)].map(([, name]) => name)
  return { retired, current: known.filter((name) => !retired.includes(name)) }
}

/** Each model that is named in what users read or run, with its file. */
function named() {
  const paths = ['docs', 'examples', 'scripts', 'packages', 'README.md']
  const files = execFileSync('git', ['ls-files', ...paths], { cwd: root, encoding: 'utf8' })
  return files
    .split('\n')
    .filter((file) => /\.(md|tsx?|js|json|ini)$/.test(file) && !/\/test\/|CHANGELOG/.test(file))
    .flatMap((file) =>
      (readFileSync(join(root, file), 'utf8').match(MODEL) ?? []).map((name) => ({ file, name })),
    )
}

describe.skipIf(!existsSync(resources))("OpenAI's list of shutdowns", () => {
  test('is understood', () => {
    expect(library().retired).toEqual(expect.arrayContaining(['gpt-4o-mini', 'tts-1', 'whisper-1']))
  })

  test('has no model that the source, the manual or an example names', () => {
    const { current } = library()
    const isCurrent = (name) =>
      name.endsWith('*')
        ? current.some((model) => model.startsWith(name.slice(0, -1)))
        : current.includes(name)
    const isKept = ({ file, name }) => KEPT.test(file) && /^(tts-1|whisper-1)$/.test(name)
    expect(named().filter((found) => !isCurrent(found.name) && !isKept(found))).toEqual([])
  })
})

test('the source suggests a chat model in one place', () => {
  const suggested = named().filter(({ file, name }) => /^gpt-\d/.test(name) && !/\.md$/.test(file))
  expect(suggested.map(({ file }) => file)).toEqual(['packages/core/src/turn/provider.ts'])
})
