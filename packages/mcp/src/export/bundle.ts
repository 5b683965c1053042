import { createRequire } from 'node:module'
import { join } from 'node:path'
import { selectFiles } from '@addons/core/integrity'
import { AddonError, missingPackage } from '@addons/core/internal'
import type { Manifest } from '@addons/core/manifest'
import type { BuildFailure } from 'esbuild'
import { copyFiles } from './files.js'
import { SERVER_FILE } from './layout.js'
import { COMPILING, LOCATE, Sources } from './sources.js'

// The names are long so that the minifier, which cannot see them, never picks one.
const BANNER = `import { createRequire as __exportRequire } from 'node:module';
import { fileURLToPath as __exportPath } from 'node:url';
import { dirname as __exportDirname } from 'node:path';
const require = __exportRequire(import.meta.url);
const ${LOCATE} = (file) => {
  const url = new URL('../' + file.split('/').map(encodeURIComponent).join('/'), import.meta.url);
  const filename = __exportPath(url);
  const resolve = (name) => /^[./]/.test(name) ? new URL(name, url).href : import.meta.resolve(name);
  return { url: url.href, filename, dirname: __exportDirname(filename), resolve };
};`

/** Writes the server into `draft`: the add-on, its npm packages and the host, as one file. */
export async function bundleServer(
  manifest: Manifest,
  source: string,
  files: readonly string[],
  draft: string,
): Promise<void> {
  const { build } = await import('esbuild')
  const sources = new Sources(manifest, source, files)
  const hasSkills = files.some((file) => file.startsWith('skills/'))
  if (hasSkills) assertFeatures()
  await build({
    ...COMPILING,
    stdin: { contents: entrySource(manifest, hasSkills), resolveDir: source },
    absWorkingDir: source,
    outfile: join(draft, SERVER_FILE),
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: ['@addons/source'],
    banner: { js: BANNER },
    // Trusting `sideEffects: false`, esbuild skips the set-up of a module that is also imported lazily.
    ignoreAnnotations: true,
    // Unminified output names each module by its path on this machine.
    minify: true,
    keepNames: true,
    lineLimit: 200,
    plugins: [sources.plugin],
  }).catch((cause: BuildFailure) => {
    throw cause.errors ? failure(manifest.id, cause) : cause
  })
  for (const [place, dir] of sources.copied) {
    await copyFiles(dir, await selectFiles(dir), join(draft, place))
  }
}

/** Only skills need `@addons/features`, which is large and therefore optional. */
function assertFeatures(): void {
  try {
    createRequire(import.meta.url).resolve('@addons/features/package.json')
  } catch (cause) {
    throw missingPackage('Exporting an add-on that has skills', '@addons/features', cause)
  }
}

function entrySource({ entrypoint }: Manifest, hasSkills: boolean): string {
  const loads = entrypoint.map((entry) => {
    const [file, symbol] = entry.split(':')
    return `pick(await import(${JSON.stringify(`./${file}`)}), '${symbol}', ${JSON.stringify(file)})`
  })
  return `import { run } from '@addons/mcp/export/runtime'
${hasSkills ? "import { skills } from '@addons/features/skills'" : ''}
function pick(module, name, file) {
  const found = module[name] ?? module.default?.[name]
  if (found === undefined) throw new Error(file + ' does not export ' + name)
  return found
}
await run(${LOCATE}('plugin.json').dirname, [${hasSkills ? 'skills()' : ''}], async () => [${loads.join(', ')}])`
}

function failure(id: string, cause: BuildFailure): AddonError {
  const faults = cause.errors.map(({ text, location }) =>
    location && location.file !== '<stdin>' ? `${location.file}:${location.line}: ${text}` : text,
  )
  const isMissing = faults.some((fault) => fault.includes('Could not resolve'))
  return new AddonError(
    'E_EXPORT_FAILED',
    `${id} cannot be bundled: ${[...new Set(faults)].join('\n  ')}`,
    {
      hint: isMissing
        ? 'Check the import, and run "npm install" in the add-on\'s folder.'
        : 'Change what is named, or share the add-on with "addons pack".',
      addon: id,
      cause,
    },
  )
}
