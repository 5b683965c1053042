import { readFile } from 'node:fs/promises'
import { AddonError, BaseLoader, createReader, type Piece, type Reader } from '@addons/loader'

/** Reads `.srt` files, a few cues to a document. */
export class SubRipLoader extends BaseLoader {
  override extensions = ['srt']
  // Each of these becomes an option that an operator can set.
  override initArgs = { cues: 20 }
  override initArgsLabels = { cues: 'Cues in one document' }

  get(): Reader {
    const size = Math.max(1, this.getArgs().cues)
    // Any LlamaIndex reader could be returned here instead.
    return createReader(async (path) => {
      const cues = parse(await readFile(path, 'utf8'))
      const pieces: Piece[] = []
      for (let first = 0; first < cues.length; first += size) {
        const group = cues.slice(first, first + size)
        const text = group.map(({ said }) => said).join('\n')
        pieces.push({ text, metadata: { start: group[0]?.start ?? '' } })
      }
      return pieces
    })
  }
}

function parse(file: string): { start: string; said: string }[] {
  const blocks = file.split(/\n\s*\n/).filter((block) => block.trim())
  return blocks.map((block, index) => {
    const [, times = '', ...lines] = block.trim().split(/\r?\n/)
    if (times.includes('-->')) return { start: times.slice(0, 8), said: lines.join(' ') }
    throw new AddonError('E_FILE_UNREADABLE', `cue ${index + 1} has no times`, {
      hint: 'Its second line must look like 00:00:01,000 --> 00:00:04,000.',
    })
  })
}
