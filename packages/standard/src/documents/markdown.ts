import type { Piece } from '@addons/loader'

/** A piece for each section, unchanged, with the headings above it as `metadata.section`. */
export function readMarkdown(text: string): Piece[] {
  const pieces: Piece[] = []
  const headings: string[] = []
  let lines: string[] = []
  let hasBody = false
  let fence: string | undefined
  const finish = (): void => {
    const section = headings.filter(Boolean).join(' > ')
    pieces.push({ text: lines.join('\n').trimEnd(), metadata: section ? { section } : {} })
    lines = []
    hasBody = false
  }
  for (const [index, line] of text.split('\n').entries()) {
    const [, marks, title = ''] = (!fence && /^ {0,3}(#{1,6})[ \t](.*)/.exec(line)) || []
    if (marks) {
      // A heading with nothing under it stays with the section that follows.
      if (hasBody) finish()
      headings.length = marks.length - 1
      headings.push(title.trim())
    } else hasBody ||= line.trim() !== ''
    fence = index === 0 && line === '---' ? line : fenceAfter(line, fence)
    lines.push(line)
  }
  finish()
  return pieces
}

/** The fence of code or front matter that is open after a line. Inside one, `#` is no heading. */
function fenceAfter(line: string, open: string | undefined): string | undefined {
  if (!open) return /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line.slice(0, 200))?.[1]
  const bare = line.trim()
  return bare.startsWith(open) && /^(`+|~+|-+)$/.test(bare) ? undefined : open
}
