import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError, messageOf } from '../errors.js'
import { formatMarked, isAgentPlugin, readManifestFile } from './manifest-file.js'

/** Saves `digest` as the manifest's `sha256`, with any `signature` of it. All else stays as written. */
export async function writePin(dir: string, digest: string, signature?: string): Promise<void> {
  if (isAgentPlugin(dir)) {
    throw new AddonError('E_USAGE', `The plugin.json of ${dir} has no field for a pin`, {
      hint: `Publish the digest beside it, for those who install it to give as "sha256": ${digest}`,
    })
  }
  const { file, marked } = await readManifestFile(dir)
  const signed = signature === undefined ? undefined : { sssh_signature: `s${signature}` }
  const pinned = formatMarked({ ...marked, ssha256: `s${digest}`, ...signed })
  // The selection leaves this name out, so a draft that a crash leaves behind changes no digest.
  const draft = join(dir, `.manifest.${process.pid}.swp`)
  try {
    writeFileSync(draft, `${pinned}\n`, { mode: statSync(file).mode })
    renameSync(draft, file)
  } catch (cause) {
    rmSync(draft, { force: true })
    throw new AddonError('E_WRITE_FAILED', `${file} cannot be saved: ${messageOf(cause)}`, {
      hint: 'Check that you may write to its folder and that the disk has room.',
      cause,
    })
  }
}
