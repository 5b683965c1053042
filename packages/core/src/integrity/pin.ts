import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError, messageOf } from '../errors.js'
import { isAgentPlugin, readManifestFile, type Spelt, SpeltNumber } from './manifest-file.js'

/** Saves `digest` as the manifest's `sha256`. Keys and numbers stay as written, so it stays true. */
export async function writePin(dir: string, digest: string): Promise<void> {
  if (isAgentPlugin(dir)) {
    throw new AddonError('E_USAGE', `The plugin.json of ${dir} has no field for a pin`, {
      hint: `Publish the digest beside it, for those who install it to give as "sha256": ${digest}`,
    })
  }
  const { file, spelt } = await readManifestFile(dir)
  spelt.set('sha256', digest)
  // The selection leaves this name out, so a draft that a crash leaves behind changes no digest.
  const draft = join(dir, `.manifest.${process.pid}.swp`)
  try {
    writeFileSync(draft, `${format(spelt, '')}\n`, { mode: statSync(file).mode })
    renameSync(draft, file)
  } catch (cause) {
    rmSync(draft, { force: true })
    throw new AddonError('E_WRITE_FAILED', `${file} cannot be saved: ${messageOf(cause)}`, {
      hint: 'Check that you may write to its folder and that the disk has room.',
      cause,
    })
  }
}

function format(value: Spelt, indent: string): string {
  const inner = `${indent}  `
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0
      ? open + close
      : `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`

  if (value instanceof SpeltNumber) return value.text
  if (Array.isArray(value)) {
    const items = value.map((item) => format(item, inner))
    return block('[', items, ']')
  }
  if (value instanceof Map) {
    const members = [...value].map(
      ([key, item]) => `${JSON.stringify(key)}: ${format(item, inner)}`,
    )
    return block('{', members, '}')
  }
  return JSON.stringify(value)
}
