import { AddonError, suggest } from '@addons/core/internal'
import { withoutCredentials } from './credentials.js'
import type { Refs } from './source.js'

// Sources also come from catalogs and lock files, so fetchers repeat the checks that parsing makes.

const BAD_REF = /^[-+/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|[/.]$/u
const GIT_URL = /^(https?|ssh|git):\/\/(?!-|%2d)([^/]*@)?[\p{L}\p{N}[_][^/@\s]*(\/|$)|^file:\/\//iu
const SCP_ADDRESS = /^\w[\w.+-]*@(\w[\w.-]*|\[[\da-f:]+\]):(?![-:])./i
const REPOSITORY = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/

/** The error for a source that cannot be used as it was given. */
export function invalidSource(message: string, hint: string): AddonError {
  return new AddonError('E_SOURCE_INVALID', message, { hint })
}

/** Whether `text` is an ssh address in the form `git@host:path`. */
export function isScpAddress(text: string): boolean {
  return SCP_ADDRESS.test(text)
}

/** Whether `text` is a commit's whole id. */
export function isCommit(text: string): boolean {
  return /^([\da-f]{40}|[\da-f]{64})$/i.test(text)
}

/** Refuses what git could take for an option, or for a transport that runs a command. */
export function checkGitUrl(url: string): string {
  if ((GIT_URL.test(url) || isScpAddress(url)) && !/\p{Cc}/u.test(url)) return url
  throw invalidSource(
    `${JSON.stringify(withoutCredentials(url))} is not the address of a git repository`,
    'Give an https://, ssh://, git:// or git+file:// URL, or git@host:path.',
  )
}

/** Whether `text` could name a branch, a tag or a commit. */
export function isRef(text: string): boolean {
  return text !== '' && !BAD_REF.test(text)
}

/** Refuses what git could take for an option, a refspec or a revision expression. */
export function checkRef(ref: string): string {
  if (isRef(ref)) return ref
  throw invalidSource(
    `${JSON.stringify(ref)} is not a valid ref`,
    'Give the name of a branch or tag, or a commit id.',
  )
}

/** Refuses anything but a commit's whole id, and gives that in lower case. */
export function checkCommit(commit: string): string {
  if (isCommit(commit)) return commit.toLowerCase()
  throw invalidSource(`${JSON.stringify(commit)} is not a commit id`, 'Give all of its digits.')
}

/** Refuses anything but GitHub's `owner/name`. */
export function checkRepository(repository: string): string {
  if (REPOSITORY.test(repository)) return repository
  throw invalidSource(
    `${JSON.stringify(repository)} does not name a GitHub repository`,
    'Give https://github.com/<owner>/<repository>, or github:<owner>/<repository>.',
  )
}

/** The names in a path that was written on any system. */
export function partsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => part !== '' && part !== '.')
}

/** A folder within a source, as `a/b`, or nothing for its top. Refuses one that leads out. */
export function cleanPath(path = ''): string | undefined {
  const parts = partsOf(path)
  if (parts.includes('..') || /^[a-z]:|\p{Cc}/iu.test(path)) {
    throw invalidSource(
      `${JSON.stringify(path)} is not a path within the source`,
      'Give the folder from the top of the source, such as addons/greeter.',
    )
  }
  return parts.join('/') || undefined
}

/** The error for a ref that the repository does not have, with the nearest that it has. */
export function unknownRef(shown: string, ref: string, { branches, tags }: Refs): AddonError {
  return invalidSource(
    `${shown} has no branch, tag or commit "${ref}"`,
    suggest(ref, new Set([...branches.keys(), ...tags.keys()])),
  )
}
