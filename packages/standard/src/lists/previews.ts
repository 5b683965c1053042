import type { Builtin } from '@addons/core/internal'
import csvDeclaration from '../addons/csv-preview/declaration.json' with { type: 'json' }
import csv from '../addons/csv-preview/manifest.json' with { type: 'json' }
import filesDeclaration from '../addons/file-browser/declaration.json' with { type: 'json' }
import files from '../addons/file-browser/manifest.json' with { type: 'json' }
import imageDeclaration from '../addons/image-preview/declaration.json' with { type: 'json' }
import image from '../addons/image-preview/manifest.json' with { type: 'json' }
import markdownDeclaration from '../addons/markdown-preview/declaration.json' with { type: 'json' }
import markdown from '../addons/markdown-preview/manifest.json' with { type: 'json' }
import mediaDeclaration from '../addons/media-preview/declaration.json' with { type: 'json' }
import media from '../addons/media-preview/manifest.json' with { type: 'json' }
import textDeclaration from '../addons/text-preview/declaration.json' with { type: 'json' }
import text from '../addons/text-preview/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'
import { texts } from '../locale/texts.js'

/** File previews, and the tool that shows them. Text is first, since a later preview wins. */
export const previews: Builtin[] = [
  builtin(
    text,
    textDeclaration,
    async () => (await import('../addons/text-preview/index.js')).TextPreview,
    { texts },
  ),
  builtin(
    markdown,
    markdownDeclaration,
    async () => (await import('../addons/markdown-preview/index.js')).MarkdownPreview,
    { texts },
  ),
  builtin(
    csv,
    csvDeclaration,
    async () => (await import('../addons/csv-preview/index.js')).CsvPreview,
    { texts },
  ),
  builtin(
    image,
    imageDeclaration,
    async () => (await import('../addons/image-preview/index.js')).ImagePreview,
    { texts },
  ),
  builtin(
    media,
    mediaDeclaration,
    async () => (await import('../addons/media-preview/index.js')).MediaPreview,
    { texts },
  ),
  builtin(
    files,
    filesDeclaration,
    async () => (await import('../addons/file-browser/index.js')).Files,
    { texts },
  ),
]
