import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { AddonError, isAddonError, messageOf } from '@addons/core/internal'
import { writePin } from '@addons/core/internal/integrity'
import { readManifest } from '@addons/core/manifest'
import { realPath, withTempFolder } from '../files.js'
import { portablePath } from '../paths.js'
import { pinnedContents } from '../sources/pins.js'
import { NAMESPACE, signedText, signerOf } from '../sources/signature.js'

/** How to sign an add-on. */
export interface SignOptions {
  /** The file of an SSH private key, or of the public key of one that ssh-agent holds. */
  key: string
  /** The app's own add-on types, which the manifest may name. */
  types?: readonly string[]
  /** Stops `ssh-keygen`, which may be asking for the key's passphrase. */
  signal?: AbortSignal
}

/** An add-on that `sign` signed. */
export interface Signed {
  /** The add-on's id. */
  id: string
  /** The digest that was signed, and is now its pin. */
  sha256: string
  /** The key's fingerprint, as `ssh-keygen -l` shows it. */
  signer: string
}

/** Pins the add-on in `dir`, and saves a signature of the pin in its manifest. It runs `ssh-keygen`. */
export async function sign(dir: string, options: SignOptions): Promise<Signed> {
  const manifest = await readManifest(dir, { types: options.types })
  // A pin that still holds is kept, for it may cover the whole tree.
  const { digest: sha256, files } = await pinnedContents(
    dir,
    manifest.sha256 ? [manifest.sha256] : [],
  ).catch((error) =>
    isAddonError(error, 'E_PIN_MISMATCH') ? pinnedContents(dir, []) : Promise.reject(error),
  )
  const keyFile = portablePath(realPath(dir), realPath(resolve(options.key)))
  if (files.includes(keyFile) && !keyFile.endsWith('.pub')) {
    throw new AddonError(
      'E_SIGNATURE',
      `The key ${options.key} would be published with the add-on`,
      {
        hint: "Move it out of the add-on's folder.",
      },
    )
  }
  const ssh_signature = await signWithSsh(signedText(sha256), options)
  const signer = signerOf({ ...manifest, sha256, ssh_signature }) as string
  await writePin(dir, sha256, ssh_signature)
  return { id: manifest.id, sha256, signer }
}

/** The text is given as a file, so that the terminal is free for the key's passphrase. */
function signWithSsh(text: string, { key, signal }: SignOptions): Promise<string> {
  return withTempFolder(async (scratch) => {
    const file = join(scratch, 'digest')
    await writeFile(file, text)
    const args = ['-q', '-Y', 'sign', '-n', NAMESPACE, '-f', resolve(key), file]
    const child = spawn('ssh-keygen', args, { stdio: ['inherit', 'ignore', 'pipe'], signal })
    let said = ''
    child.stderr.on('data', (chunk) => {
      said += chunk
    })
    const [status] = await once(child, 'close').catch((error) => {
      signal?.throwIfAborted()
      said = messageOf(error)
      return []
    })
    if (status === 0) return (await readFile(`${file}.sig`, 'utf8')).replaceAll('\r', '').trim()
    throw new AddonError('E_SIGNATURE', `ssh-keygen cannot sign with ${key}: ${said.trim()}`, {
      hint: 'Give the file of an SSH key, and have OpenSSH 8.2 or later on the PATH.',
    })
  })
}
