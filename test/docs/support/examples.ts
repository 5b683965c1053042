import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { root, writeFiles } from '../../support/files.js'
import type { Block } from './blocks.js'
import { commandsIn, withAssertions } from './claims.js'

const { build } = createRequire(join(root, 'packages/host/package.json'))('esbuild')
const TSC = join(root, 'node_modules/typescript/bin/tsc')
const CLI = join(root, 'packages/cli/bin/addons.js')
const OFFLINE = new URL('offline.js', import.meta.url).href
const TIMEOUT_MS = 170_000

/** Makes a folder a project that has installed our packages. */
export function makeProject(dir: string) {
  const links = {
    zod: 'packages/host/node_modules/zod',
    '@types/node': 'node_modules/@types/node',
    ...Object.fromEntries(
      readdirSync(join(root, 'packages')).map((name) => [`@addons/${name}`, `packages/${name}`]),
    ),
  }
  for (const [name, target] of Object.entries(links)) {
    const link = join(dir, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(realpathSync(join(root, target)), link, 'junction')
  }
  writeFiles(dir, { 'package.json': '{ "type": "module" }' })
}

/** The type errors of all pages, from one run of the compiler, each with its place in its page. */
export async function typeErrors(dir: string, pages: Block[][]) {
  const blocks = new Map(
    pages.flatMap((page, index) =>
      page.filter(({ file }) => file).map((block) => [`${index}/${block.file}`, block]),
    ),
  )
  const config = { extends: join(root, 'tsconfig.json'), include: ['.'] }
  // Without the condition, imports get the built `types/`, and our source is not checked again.
  const compilerOptions = {
    customConditions: [],
    declaration: false,
    declarationMap: false,
    rootDir: null,
    outDir: null,
  }
  writeFiles(dir, {
    ...Object.fromEntries([...blocks].map(([file, { code }]) => [file, code])),
    'tsconfig.json': JSON.stringify({ ...config, compilerOptions }),
  })
  const output = await node([TSC, '--pretty', 'false'], dir).catch(({ message }) => message)
  return output.replace(/^(\S+)\((\d+),\d+\)/gm, (place, file, line) => {
    const block = blocks.get(file)
    return block ? `${block.page}:${block.line + Number(line)}` : place
  })
}

/** Follows a page from top to bottom, in a folder and with a home of its own. */
export async function runBlocks(dir: string, blocks: Block[], modelUrl: string) {
  const filter = (path: string) => basename(path) !== 'node_modules'
  cpSync(join(root, 'examples'), join(dir, 'examples'), { recursive: true, filter })
  const user = join(dir, '.user')
  const env = {
    PATH: process.env.PATH,
    HOME: user,
    USERPROFILE: user,
    ADDONS_HOME: join(user, 'addons'),
    OPENAI_BASE_URL: modelUrl,
    NODE_OPTIONS: `--import ${OFFLINE}`,
  }
  for (const block of blocks) {
    try {
      await runBlock(block, dir, env)
    } catch (error) {
      throw new Error(`${block.page}:${block.line}: ${error.message}`)
    }
  }
}

async function runBlock({ language, code, file, runs }: Block, dir: string, env: object) {
  if (file) writeFiles(dir, { [file]: code })
  if (language === 'json') JSON.parse(code)
  if (!runs) return
  if (language === 'ts') await runModule(join(dir, file), code, dir, env)
  if (language !== 'sh') return
  for (const { line, args, expected } of commandsIn(code)) {
    const output = await node([CLI, ...args, '--yes'], dir, env)
    if (!output.includes(expected)) throw new Error(`${line}\nprinted: ${output}`)
  }
}

async function runModule(file: string, code: string, dir: string, env: object) {
  const outfile = `${file}.mjs`
  await build({
    stdin: { contents: withAssertions(code), loader: 'ts', resolveDir: dirname(file) },
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    target: 'node20',
    logLevel: 'silent',
  })
  await node([outfile], dir, env)
  rmSync(outfile)
}

async function node(args: string[], cwd: string, env?: object) {
  const running = promisify(execFile)(process.execPath, args, { cwd, env, timeout: TIMEOUT_MS })
  // What a person would type at `config set … -`, or as a backup's passphrase.
  const asksForSecret = args.some((word) => ['-', 'backup', 'restore'].includes(word))
  if (asksForSecret) running.child.stdin.write('example-secret\n')
  running.child.stdin.end()
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}
