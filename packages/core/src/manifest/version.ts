import compareBuild from 'semver/functions/compare-build.js'
import parse from 'semver/functions/parse.js'
import { AddonError } from '../errors.js'

const LONGEST_VERSION = 256
const OF_FILES = '0.0.0+files.'
const PEP_440 = new RegExp(
  [
    /^v?(?:0!)?(?<release>\d+(?:\.\d+)*)/,
    /(?:[-_.]?(?<stage>alpha|a|beta|b|rc|c|preview|pre)[-_.]?(?<serial>\d*))?/,
    /(?:(?:-(?=\d)|[-_.]?(?:post|rev|r)[-_.]?)(?<post>\d*))?/,
    /(?:[-_.]?dev[-_.]?(?<dev>\d*))?/,
    /(?:\+(?<local>[a-z0-9]+(?:[-_.][a-z0-9]+)*))?$/,
  ]
    .map((part) => part.source)
    .join(''),
)
const STAGES: Record<string, string> = { a: 'alpha', alpha: 'alpha', b: 'beta', beta: 'beta' }

/** A semver or PEP 440 version as semver; undefined if it is neither, or would lose its order. */
export function toSemver(text: string): string | undefined {
  if (text.length > LONGEST_VERSION) return undefined
  const version = parse(text) ?? parse(fromPep440(text.trim().toLowerCase()))
  if (version === null) return undefined
  return version.build.length > 0 ? `${version}+${version.build.join('.')}` : version.version
}

/** The version of a package that gives none with an order. It changes whenever its files do. */
export function versionOfFiles(digest: string): string {
  return OF_FILES + digest.slice(0, 12)
}

/**
 * Negative if `a` is older than `b`, positive if it is newer, else 0. Two versions that stand for
 * different files have no order, so `a`, the one on offer, counts as the newer.
 */
export function compareVersions(a: string, b: string): number {
  if (a.startsWith(OF_FILES) && b.startsWith(OF_FILES)) return a === b ? 0 : 1
  return compareBuild(ordered(a), ordered(b))
}

function fromPep440(text: string): string | undefined {
  const { release, stage, serial, post, dev, local } = PEP_440.exec(text)?.groups ?? {}
  if (release === undefined) return undefined
  const [major, minor = 0, patch = 0, ...rest] = release.split('.').map(Number)
  while (rest.at(-1) === 0) rest.pop()
  const suffixes = [
    rest.length > 0 && `+rev.${rest.join('.')}`,
    stage !== undefined && `-${STAGES[stage] ?? 'rc'}.${Number(serial)}`,
    post !== undefined && `+post.${Number(post)}`,
    // The leading number puts a development release before every alpha, as PEP 440 does.
    dev !== undefined && `-0.dev.${Number(dev)}`,
  ].filter(Boolean)
  if (suffixes.length > 1) return undefined
  const version = `${major}.${minor}.${patch}${suffixes.join('')}`
  if (local === undefined) return version
  return `${version}${version.includes('+') ? '.' : '+'}${local.replaceAll('_', '.')}`
}

/** Drops build metadata, which has no order, unless it holds a post-release or a fourth number. */
function ordered(text: string): string {
  const version = toSemver(text)
  if (version === undefined) {
    throw new AddonError('E_VERSION_INVALID', `"${text}" is not a version`, {
      hint: 'Write it like 1.2.0.',
    })
  }
  return version.replace(/(\+(?:post|rev)(?:\.\d+\b)+).*|\+.*/, '$1')
}
