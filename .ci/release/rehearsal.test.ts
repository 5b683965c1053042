// Three releases in a row, from a copy of the checkout to a registry on loopback.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { writeFiles } from '../../test/support/files.js'
import { npmRegistry } from '../../test/support/npm-registry.js'
import { folder, mainJob, shell, snapshot, userEnv } from './support.js'

const LOADER = '@addons/loader'
const registry = npmRegistry()
let clone: string

beforeAll(async () => {
  clone = await snapshot()
  await shell(clone)('npm run setup')
})

const read = (...path: string[]) => readFileSync(join(clone, ...path), 'utf8')
const packages = () =>
  readdirSync(join(clone, 'packages')).map((name) =>
    JSON.parse(read('packages', name, 'package.json')),
  )

/** A package, and all that depend on it, however indirectly. */
function withDependants(name: string): string[] {
  const direct = packages().filter((p) => name in { ...p.dependencies, ...p.peerDependencies })
  return [name, ...direct.flatMap((dependant) => withDependants(dependant.name))]
}

/** Each package's latest version, as the registry has it. */
async function published() {
  const answers = packages().map(({ name }) => fetch(`${registry.url}${name}/latest`))
  const found = (await Promise.all(answers)).filter(({ ok }) => ok)
  return Promise.all(found.map((answer) => answer.json()))
}

/** Does what the workflow does, and gives the names of the packages that reached the registry. */
async function release(title: string) {
  const before = (await published()).map(({ _id }) => _id)
  await shell(clone)(
    'npm run changeset version && git add --all && git commit --allow-empty --message Version',
  )
  await shell(clone, {
    ...registry.env,
    TURBO_CACHE_DIR: userEnv.TURBO_CACHE_DIR,
    GITHUB_SERVER_URL: 'https://example.com',
    GITHUB_REPOSITORY: 'rehearsal/addons',
  })('npm run release && git checkout .')
  const fresh = (await published()).filter(({ _id }) => !before.includes(_id))
  console.log(`${title}: ${fresh.map(({ _id }) => _id).join(', ')}`)
  const tags = await shell(clone)('git tag')
  for (const { _id, name, version, repository } of fresh) {
    expect(tags).toContain(_id)
    expect(repository.directory).toBe(name.replace('@addons', 'packages'))
    expect(read(repository.directory, 'CHANGELOG.md')).toContain(`\n## ${version}\n`)
  }
  return fresh.map(({ name }) => name)
}

test('a registry that has none of the packages gets them all', async () => {
  expect(await release('At first')).toHaveLength(packages().length)
})

test.each(['patch', 'minor'])(
  'a %s change to one type releases it, the command, and no package that does not depend on it',
  async (bump) => {
    writeFiles(clone, { '.changeset/change.md': `---\n'${LOADER}': ${bump}\n---\n\nA change.\n` })
    const released = await release(`After a ${bump} change to ${LOADER}`)
    expect(released).toEqual(expect.arrayContaining([LOADER, '@addons/cli']))
    expect(withDependants(LOADER)).toEqual(expect.arrayContaining(released))
  },
)

test('npm create @addons makes a project that installs, and its command does the main job', async () => {
  const dir = folder('author')
  const env = { ...userEnv, ADDONS_HOME: join(dir, 'home'), npm_config_noproxy: '127.0.0.1' }
  const ours = `--@addons:registry=${registry.url}`
  // npm would run this rehearsal's copy of @addons/create ever after, from its cache.
  await shell(dir, env)(`npm create --yes ${ours} --cache "${dir}/cache" @addons sample`)
  await shell(join(dir, 'sample'), env)(`npm install ${ours} && npm run typecheck && npm test`)
  await mainJob(dir, 'sample/node_modules/.bin/addons')
})
