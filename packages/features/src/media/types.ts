/** The types that browsers show or play, each with its file ending. */
const ENDINGS = new Map(
  Object.entries({
    'image/png': 'png',
    'image/jpeg': 'jpg',
    'image/jpg': 'jpg',
    'image/gif': 'gif',
    'image/webp': 'webp',
    'image/avif': 'avif',
    'image/bmp': 'bmp',
    'image/svg+xml': 'svg',
    'audio/mpeg': 'mp3',
    'audio/mp3': 'mp3',
    'audio/wav': 'wav',
    'audio/wave': 'wav',
    'audio/x-wav': 'wav',
    'audio/ogg': 'ogg',
    'audio/opus': 'opus',
    'audio/flac': 'flac',
    'audio/aac': 'aac',
    'audio/mp4': 'm4a',
    'audio/x-m4a': 'm4a',
    'audio/webm': 'weba',
    'video/mp4': 'mp4',
    'video/webm': 'webm',
    'video/ogg': 'ogv',
    'video/quicktime': 'mov',
  }),
)

/** Those that are only downloaded, but are of more use with their ending. */
const DOCUMENTS = new Map(
  Object.entries({
    'application/pdf': 'pdf',
    'application/json': 'json',
    'application/zip': 'zip',
    'text/csv': 'csv',
    'text/html': 'html',
    'text/markdown': 'md',
    'text/plain': 'txt',
  }),
)

export function endingOf(mime: string): string {
  return ENDINGS.get(mime) ?? DOCUMENTS.get(mime) ?? 'bin'
}

export function isPlayable(mime: string): boolean {
  return ENDINGS.has(mime)
}
