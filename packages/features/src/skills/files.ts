import { readFile, stat } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { selectFiles } from '@addons/core/integrity'
import { AddonError, suggest } from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'
import type { Skill } from './types.js'

export const SKILL_FILE = 'SKILL.md'

const MAX_BYTES = 2 ** 20
const MAX_FILES_LISTED = 100

/** The verified files under `skills/`, relative to it. Links and ignored files are never among them. */
export async function skillFiles(folder: AddonFolder): Promise<string[]> {
  await folder.verify()
  return below('skills', await selectFiles(folder.dir))
}

/** One of `skillFiles` as text, with plain line ends. */
export async function readText({ dir }: AddonFolder, path: string): Promise<string> {
  const file = join(dir, 'skills', path)
  if ((await stat(file)).size > MAX_BYTES) {
    throw new AddonError('E_TOO_LARGE', `skills/${path} is larger than 1 MiB`, {
      hint: 'Split it into several files.',
    })
  }
  const bytes = await readFile(file)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
  } catch {
    throw new AddonError('E_SKILL_UNREADABLE', `skills/${path} is not UTF-8 text`, {
      hint: 'Only text can be loaded. If it is text, save it as UTF-8.',
    })
  }
}

export function splitSkill(text: string): { frontMatter: string | undefined; body: string } {
  const [whole = '', frontMatter] = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s.exec(text) ?? []
  return { frontMatter, body: text.slice(whole.length).trim() }
}

/** A skill's instructions and the paths of its other files, or else the one `file`. */
export async function loadSkill({ folder, summary, info }: Skill, file = ''): Promise<string> {
  const files = below(summary.name, await skillFiles(folder))
  const path = posix.normalize(file.replaceAll('\\', '/') || SKILL_FILE)
  if (!files.includes(path)) {
    throw new AddonError('E_SKILL_UNKNOWN', `The skill ${info.name} has no file "${path}"`, {
      hint: suggest(path, files),
    })
  }
  const text = await readText(folder, `${summary.name}/${path}`)
  if (path !== SKILL_FILE) return text
  const { body } = splitSkill(text)
  const others = files.filter((other) => other !== SKILL_FILE)
  if (others.length === 0 || summary.userOnly) return body
  const lines = others.slice(0, MAX_FILES_LISTED).map((other) => `- ${other}`)
  if (others.length > lines.length) lines.push(`and ${others.length - lines.length} more`)
  return `${body}\n\nTo read one of its files, load the skill "${folder.id}/${summary.name}" with that file:\n${lines.join('\n')}`
}

function below(folder: string, paths: string[]): string[] {
  return paths
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => path.slice(folder.length + 1))
}
