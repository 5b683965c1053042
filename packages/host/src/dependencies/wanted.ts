import { join } from 'node:path'
import { AddonError, isRecord } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import { type Dependency, dependencyList, type Manifest } from '@addons/core/internal/manifest'
import { isHostPackage } from '../loading/paths.js'
import { readIfPresent } from '../storage/files.js'

/** The npm packages that an add-on asks for. `supplied` names those in the app's `modules`. */
export async function wantedDependencies(
  dir: string,
  manifest: Pick<Manifest, 'id' | 'external_dependencies'>,
  supplied: readonly string[] = [],
): Promise<Dependency[]> {
  const { id, external_dependencies: declared } = manifest
  const isOwn = ({ name }: Dependency): boolean =>
    name === 'zod' || !(isHostPackage(name) || supplied.includes(name))
  if (declared) return declared.filter(isOwn)

  const wanted: Dependency[] = []
  for (const dependency of (await listedIn(dir)).filter(isOwn)) {
    const { name, version, optional } = dependency
    if (name === 'zod' && (await suitsHostZod(version))) continue
    const { data } = dependencyList.safeParse([dependency])
    if (data) wanted.push(...data)
    else if (!optional) {
      // A URL may hold a password.
      const shown = version.replace(/(?<=:\/\/)[^/]*@|\?.*/g, '')
      const message = `"${id}" needs "${name}" as "${shown}", which is not a version in an npm registry`
      throw new AddonError('E_DEPENDENCY_INVALID', message, {
        hint: `Give ${name} a version range in package.json, bundle it and move it to devDependencies, or install its folder with the option "link".`,
        addon: id,
      })
    }
  }
  return wanted
}

async function listedIn(dir: string): Promise<Dependency[]> {
  const bytes = await readIfPresent(join(dir, 'package.json'))
  if (!bytes) return []
  const json = await parseJson(bytes, {
    file: 'package.json',
    code: 'E_DEPENDENCY_INVALID',
    hint: "Correct the add-on's package.json.",
  })
  const listed = new Map<string, Dependency>()
  // As in npm, a package that is in both is optional.
  for (const field of ['dependencies', 'optionalDependencies']) {
    const ranges = (isRecord(json) ? json[field] : undefined) ?? {}
    if (!isRecord(ranges) || Object.values(ranges).some((range) => typeof range !== 'string')) {
      throw new AddonError('E_DEPENDENCY_INVALID', `"${field}" in package.json is malformed`, {
        hint: 'Write it as names with version ranges, like { "yaml": "^2" }.',
      })
    }
    for (const [name, version] of Object.entries(ranges)) {
      listed.set(name, { name, version: String(version), optional: field !== 'dependencies' })
    }
  }
  return [...listed.values()]
}

// What is no range, such as `catalog:`, asks for no version in particular.
async function suitsHostZod(range: string): Promise<boolean> {
  const [{ version }, { default: semver }] = await Promise.all([
    import('zod/v4/core'),
    import('semver'),
  ])
  const ours = `${version.major}.${version.minor}.${version.patch}`
  return semver.validRange(range) === null || semver.satisfies(ours, range)
}
