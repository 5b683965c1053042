import { open } from 'node:fs/promises'
import { extname } from 'node:path'

const OGG = ['ogg', 'oga', 'opus']

/** How files begin, with the extensions that suit them. */
const SIGNATURES: [RegExp, string[]][] = [
  [/^(RIF[FX]|RF64).{4}WAVE/s, ['wav']],
  [/^fLaC/, ['flac']],
  [/^OggS/, OGG],
  [/^\xff[\xf0\xf1\xf8\xf9]/, ['aac']],
  [/^\xff[\xe2\xe3\xf2\xf3\xfa\xfb]/, ['mp3']],
  [/^ID3/, ['mp3', 'aac']],
]

/** A path's extension, in lower case and with no dot. */
export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase()
}

/** The extensions that suit a file: by its first bytes, or by its name if they are not known. */
export async function formatsOfFile(path: string): Promise<string[]> {
  const file = await open(path)
  const { buffer } = await file.read(Buffer.alloc(12), 0, 12, 0).finally(() => file.close())
  const start = buffer.toString('latin1')
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? [extensionOf(path)]
}
