import { compareVersions, toSemver } from '@addons/core/internal/manifest'

const RELEASE = /^(?<series>(?:.*?[-_/@])??)v?(?<number>\d+\.\d+.*)$/i

interface Release {
  /** What comes before the version, as in `weather-v1.2.0`, where add-ons share a repository. */
  series: string
  version: string
  preview: boolean
}

/**
 * The newest tag in the series of `tag`, which may be `tag` itself; undefined if that names no
 * release. Only a pre-release leads to other pre-releases.
 */
export function newestRelease(tag: string, tags: Iterable<string>): string | undefined {
  const current = releaseOf(tag)
  if (!current) return undefined
  let newest = { tag, version: current.version }
  for (const other of tags) {
    const release = releaseOf(other)
    if (release?.series !== current.series || (release.preview && !current.preview)) continue
    const { version } = release
    if (compareVersions(version, newest.version) > 0) newest = { tag: other, version }
  }
  return newest.tag
}

function releaseOf(tag: string): Release | undefined {
  const { series = '', number = '' } = RELEASE.exec(tag)?.groups ?? {}
  const version = toSemver(number)
  return version ? { series, version, preview: /^[\d.]+-/.test(version) } : undefined
}
