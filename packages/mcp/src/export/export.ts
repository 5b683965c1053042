import { existsSync } from 'node:fs'
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { AddonError } from '@addons/core'
import { selectFiles } from '@addons/core/integrity'
import {
  checkCompatible,
  checkFiles,
  type Manifest,
  type ManifestSetting,
  readManifest,
} from '@addons/core/internal/manifest'
import { resolvePaths } from '@addons/host'
import { within } from '@addons/host/internal'
import { bundleServer } from './bundle.js'
import { pluginJson, pluginName, serversJson } from './descriptions.js'
import { copyFiles, writeJson, writeText } from './files.js'
import { ADDON_FOLDER, EXPORT_RECORD, SERVER_MANIFEST } from './layout.js'
import { checkReplaceable, publish } from './output.js'
import { readme } from './readme.js'
import { tryServer } from './trial.js'
import { settingsFor, type Variable, variablesFor, withVariables } from './variables.js'

/** How to export a plugin. */
export interface ExportOptions {
  /** By default `<name>-agent-plugin`, in the current folder, or beside the add-on's from within it. */
  output?: string
  /** A home that may lie within the add-on's folder, and must stay out of the package. */
  home?: string
  /** Export it although it declares `permissions`, which the package does not enforce. */
  trust?: boolean
}

/** An Agent Plugins package that `exportPlugin` wrote. */
export interface Exported {
  /** The add-on's id, in a form that Agent Plugins allows. */
  name: string
  /** The add-on's version. */
  version: string
  /** Its absolute path. */
  dir: string
  /** The tools that its server offers. */
  tools: string[]
  /** The environment variables that configure it. */
  variables: Variable[]
}

/** Writes the plugin in `dir` as an Agent Plugins package. It loads the plugin once, in a child process. */
export async function exportPlugin(dir: string, options: ExportOptions = {}): Promise<Exported> {
  const manifest = await readManifest(dir)
  checkExportable(manifest, options)
  const source = await realpath(dir)
  const name = pluginName(manifest.id)
  const usual = within(source, await realpath('.')) === undefined ? '.' : dirname(source)
  const output = resolve(options.output ?? join(usual, `${name}-agent-plugin`))
  await checkReplaceable(output)
  const files = await ownFiles(source, options.home)
  checkFiles(manifest, files)

  // Away from the project, the trial finds no node_modules that the package would later lack.
  const draft = await realpath(await mkdtemp(join(tmpdir(), 'addons-export-')))
  try {
    const skills = files.filter((file) => file.startsWith('skills/'))
    await copyFiles(source, files, join(draft, ADDON_FOLDER))
    await copyFiles(source, skills, draft)
    const { json, server } = await serversJson(manifest, source, files)
    await writeJson(draft, 'mcp.json', json)
    const { settings, ...served } = await addServer(manifest, source, files, draft)
    const plugin = await pluginJson(manifest, source, files, { server, settings })
    await writeJson(draft, 'plugin.json', plugin)
    await writeText(draft, 'README.md', readme(manifest, served.tools, served.variables))
    await publish(draft, output)
    return { name, version: manifest.version, dir: output, ...served }
  } finally {
    await rm(draft, { recursive: true, force: true, maxRetries: 3 })
  }
}

function checkExportable(manifest: Manifest, { trust }: ExportOptions): void {
  const { id, type } = manifest
  if (manifest.agent_plugin || type !== 'plugin') {
    const what = manifest.agent_plugin ? 'an Agent Plugins package already' : `of the type ${type}`
    throw new AddonError('E_EXPORT_FAILED', `${id} cannot be exported, for it is ${what}`, {
      hint: 'Give the folder of a plugin. To share this one as it is, use "addons pack".',
      addon: id,
    })
  }
  checkCompatible(manifest)
  if (manifest.permissions && !trust) {
    throw new AddonError('E_NO_SANDBOX', `${id} declares permissions, which no export enforces`, {
      hint: 'It can be given full rights, here and in the package.',
      fixes: [{ action: 'retry', option: 'trust' }],
      addon: id,
    })
  }
}

/** The add-on's selection, less any home or earlier export that lies within it. */
async function ownFiles(source: string, home: string | undefined): Promise<string[]> {
  const files = await selectFiles(source)
  const foreign = files
    .flatMap((file) =>
      [`/${EXPORT_RECORD}`, '/addons/.registry.json'].map((end) => ({ file, end })),
    )
    .filter(({ file, end }) => file.endsWith(end))
    .map(({ file, end }) => file.slice(0, -end.length))
  const paths = home === undefined ? undefined : await resolvePaths(home)
  for (const folder of paths ? [paths.home, paths.profile].filter(existsSync) : []) {
    const path = within(source, await realpath(folder))
    if (path === '') {
      throw new AddonError('E_EXPORT_FAILED', `${source} is the home, and may hold secrets`, {
        hint: 'Keep the add-on and the home in folders of their own.',
      })
    }
    if (path !== undefined) foreign.push(path)
  }
  return files.filter((file) => !foreign.some((folder) => file.startsWith(`${folder}/`)))
}

async function addServer(
  manifest: Manifest,
  source: string,
  files: string[],
  draft: string,
): Promise<Pick<Exported, 'tools' | 'variables'> & { settings: ManifestSetting[] }> {
  if (manifest.entrypoint.length === 0) return { tools: [], variables: [], settings: [] }
  await bundleServer(manifest, source, files, draft)
  await writeJson(draft, SERVER_MANIFEST, manifest)
  const { tools, options } = await tryServer(manifest.id, draft)
  const variables = variablesFor(manifest.id, options)
  await writeJson(draft, SERVER_MANIFEST, withVariables(manifest, variables))
  return { tools, variables, settings: settingsFor(variables, options) }
}
