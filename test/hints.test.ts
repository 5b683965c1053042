import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { DEFINITIONS } from '../packages/cli/src/definitions.js'
import { root } from './support/files.js'

/** What only the command does, so that naming it is true everywhere. */
const AUTHORING = /addons (create|test|hash|pack|sign|catalog entry)\b[^"]*/g
/** Code that only the command's user reads the errors of. */
const FOR_THE_COMMAND = /^(cli|create)\/|^host\/src\/catalog\/(publish|release)\.ts$/
const OTHER_PROGRAMS = /espeak-ng --voices/g

const names = Object.values(DEFINITIONS).flatMap((group) =>
  group.map(({ usage }) => usage.split(' ')[0]),
)
const COMMAND_LINE = new RegExp(`\\baddons (command|${names.join('|')})\\b|\\w,? --[a-z]`)

function textsIn(file, source) {
  const texts = []
  const visit = (node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) texts.push(node.text)
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest))
  return texts
}

test('no text outside the command names a command line or a flag', () => {
  const packages = join(root, 'packages')
  const found = [...readdirSync(packages).map((name) => `${name}/src`), 'console/web']
    .flatMap((dir) =>
      readdirSync(join(packages, dir), { recursive: true }).map(
        (name) => `${dir}/${name.replaceAll(sep, '/')}`,
      ),
    )
    .filter((file) => /\.tsx?$/.test(file) && !FOR_THE_COMMAND.test(file))
    .flatMap((file) => {
      const source = readFileSync(join(packages, file), 'utf8')
      return (COMMAND_LINE.test(source) ? textsIn(file, source) : [])
        .filter((text) =>
          COMMAND_LINE.test(text.replace(AUTHORING, '').replace(OTHER_PROGRAMS, '')),
        )
        .map((text) => `${file}: ${text}`)
    })
  // Give the error `fixes`, which each front end words.
  expect(found).toEqual([])
})
