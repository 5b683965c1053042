// OpenSSH's signatures of files (its PROTOCOL.sshsig), verified with no outside program.
import { createHash, createPublicKey, type JsonWebKey, verify } from 'node:crypto'
import { AddonError, messageOf } from '@addons/core/internal'
import type { Manifest } from '@addons/core/manifest'

/** Keeps a signature that was made for something else, such as a commit, from counting here. */
export const NAMESPACE = 'addons'

const MAGIC = 'SSHSIG'
const PREAMBLE = Buffer.from(`${MAGIC}\0\0\0\x01`)
const ARMOUR = /^-----BEGIN SSH SIGNATURE-----([\w\s+/=]+)-----END SSH SIGNATURE-----$/
const LEAST_RSA_BITS = 2048

/** By algorithm: the hash that it uses, and the type of its keys where that has another name. */
const ALGORITHMS = new Map<string, { hash: string | null; keyType?: string }>([
  ['ssh-ed25519', { hash: null }],
  ['rsa-sha2-256', { hash: 'sha256', keyType: 'ssh-rsa' }],
  ['rsa-sha2-512', { hash: 'sha512', keyType: 'ssh-rsa' }],
  ['ecdsa-sha2-nistp256', { hash: 'sha256' }],
  ['ecdsa-sha2-nistp384', { hash: 'sha384' }],
  ['ecdsa-sha2-nistp521', { hash: 'sha512' }],
])

/** What is signed: the digest, as the line that prints it. */
export function signedText(digest: string): string {
  return `${digest}\n`
}

/**
 * The fingerprint of the key that signed a manifest's pin, if one did. A bad signature throws. That
 * the files meet the pin is for the caller to check.
 */
export function signerOf({ id, sha256, ssh_signature }: Manifest): string | undefined {
  if (ssh_signature === undefined) return undefined
  try {
    if (sha256 === undefined) throw new Error('the manifest has no "sha256" for it to sign')
    return verifySignature(ssh_signature, signedText(sha256))
  } catch (cause) {
    throw new AddonError('E_SIGNATURE', `The signature of ${id} is refused: ${messageOf(cause)}`, {
      hint: 'Get an unchanged copy. If you are its author, run "addons sign <folder> --key <file>".',
      addon: id,
      cause,
    })
  }
}

function verifySignature(armoured: string, text: string): string {
  const bytes = Buffer.from(ARMOUR.exec(armoured.trim())?.[1] ?? '', 'base64')
  if (!bytes.subarray(0, PREAMBLE.length).equals(PREAMBLE)) throw malformed()
  const [publicKey, namespace, , hashName, signature] = fields(bytes.subarray(PREAMBLE.length), 5)
  const [name, proof] = fields(signature, 2)
  const { hash, keyType = String(name) } = ALGORITHMS.get(String(name)) ?? {}
  if (hash === undefined) throw new Error('its key is not a plain Ed25519, ECDSA or RSA key')
  if (String(namespace) !== NAMESPACE) throw new Error(`its namespace is not "${NAMESPACE}"`)
  if (!/^sha(256|512)$/.test(String(hashName))) throw malformed()

  const digest = createHash(String(hashName)).update(text).digest()
  const signed = Buffer.concat([
    Buffer.from(MAGIC),
    ...[NAMESPACE, '', String(hashName), digest].map((part) => field(Buffer.from(part))),
  ])
  const jwk = jwkOf(publicKey, keyType)
  const key = createPublicKey({ key: jwk, format: 'jwk' })
  if ((key.asymmetricKeyDetails?.modulusLength ?? LEAST_RSA_BITS) < LEAST_RSA_BITS)
    throw new Error(`its RSA key has fewer than ${LEAST_RSA_BITS} bits`)
  const raw = jwk.kty === 'EC' ? joined(proof, Buffer.from(jwk.x ?? '', 'base64url').length) : proof
  if (!verify(hash, signed, { key, dsaEncoding: 'ieee-p1363' }, raw))
    throw new Error('it was not made for these files')
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=$/, '')}`
}

/** An SSH public key, as Node reads keys. */
function jwkOf(publicKey: Buffer, keyType: string): JsonWebKey {
  const text = (bytes: Buffer): string => bytes.toString('base64url')
  if (keyType === 'ssh-ed25519') {
    const [type, point] = fields(publicKey, 2)
    if (String(type) === keyType) return { kty: 'OKP', crv: 'Ed25519', x: text(point) }
  }
  const [type, first, second] = fields(publicKey, 3)
  if (String(type) !== keyType) throw malformed()
  if (keyType === 'ssh-rsa') return { kty: 'RSA', e: text(first), n: text(second) }
  // A point is a mark and then its two coordinates.
  const middle = (second.length + 1) / 2
  const [x, y] = [second.subarray(1, middle), second.subarray(middle)].map(text)
  return { kty: 'EC', crv: `P-${keyType.slice(-3)}`, x, y }
}

/** The two numbers of an ECDSA signature, side by side at a fixed `width`. */
function joined(proof: Buffer, width: number): Buffer {
  const pad = (number: Buffer): Buffer => {
    // Only a leading zero, which marks the number as positive, may be cut off.
    if (number.subarray(0, -width).some(Boolean)) throw malformed()
    return Buffer.concat([Buffer.alloc(width), number]).subarray(-width)
  }
  return Buffer.concat(fields(proof, 2).map(pad))
}

/** Splits `bytes` into exactly `count` fields, each of which follows its length. */
function fields(bytes: Buffer, count: number): [Buffer, Buffer, Buffer, Buffer, Buffer] {
  const found: Buffer[] = []
  let end = 0
  while (found.length < count && end + 4 <= bytes.length) {
    const start = end + 4
    end = start + bytes.readUInt32BE(end)
    found.push(bytes.subarray(start, end))
  }
  if (found.length < count || end !== bytes.length) throw malformed()
  return found as ReturnType<typeof fields>
}

function field(bytes: Buffer): Buffer {
  const length = Buffer.alloc(4)
  length.writeUInt32BE(bytes.length)
  return Buffer.concat([length, bytes])
}

function malformed(): Error {
  return new Error('it is not an SSH signature')
}
