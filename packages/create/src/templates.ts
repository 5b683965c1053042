import { readdir, readFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AddonError, suggest } from '@addons/core/internal'
import { canonicalType } from '@addons/core/internal/manifest'

/** Holds a folder for each type, whose files are laid over those of `_common`. */
const TEMPLATES = fileURLToPath(new URL('../dist/templates', import.meta.url))
const COMMON = '_common'
/** Laid over a theme whose id makes it a light one. */
const LIGHT = '_light'

/** The files of a new add-on, by path, with their placeholders still in them. */
export interface Template {
  type: string
  files: Map<string, string>
}

/** The template for a type, or for one of its aliases. */
export async function readTemplate(given: string, id: string): Promise<Template> {
  const types = (await readdir(TEMPLATES)).filter((name) => /^[a-z]/.test(name))
  const type = canonicalType(given, types)
  if (type === undefined || !types.includes(type)) {
    throw new AddonError('E_TEMPLATE_MISSING', `There is no template for the type "${given}"`, {
      hint: suggest(given, types),
    })
  }
  const isLight = type === 'theme' && /(^|-)light$/.test(id)
  const layers = await Promise.all([COMMON, type, ...(isLight ? [LIGHT] : [])].map(filesIn))
  return { type, files: new Map(layers.flat()) }
}

async function filesIn(name: string): Promise<[string, string][]> {
  const folder = join(TEMPLATES, name)
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile())
  return Promise.all(
    files.map(async (entry): Promise<[string, string]> => {
      const file = join(entry.parentPath, entry.name)
      // npm leaves .gitignore out of a package, so a template writes a leading dot as "_".
      const path = relative(folder, file).split(sep).join('/').replace(/^_/, '.')
      return [path, await readFile(file, 'utf8')]
    }),
  )
}
