import type { Builtin } from '@addons/core/internal'
import csvDeclaration from '../addons/csv-loader/declaration.json' with { type: 'json' }
import csv from '../addons/csv-loader/manifest.json' with { type: 'json' }
import docxDeclaration from '../addons/docx-loader/declaration.json' with { type: 'json' }
import docx from '../addons/docx-loader/manifest.json' with { type: 'json' }
import htmlDeclaration from '../addons/html-loader/declaration.json' with { type: 'json' }
import html from '../addons/html-loader/manifest.json' with { type: 'json' }
import jsonDeclaration from '../addons/json-loader/declaration.json' with { type: 'json' }
import json from '../addons/json-loader/manifest.json' with { type: 'json' }
import markdownDeclaration from '../addons/markdown-loader/declaration.json' with { type: 'json' }
import markdown from '../addons/markdown-loader/manifest.json' with { type: 'json' }
import pdfDeclaration from '../addons/pdf-loader/declaration.json' with { type: 'json' }
import pdf from '../addons/pdf-loader/manifest.json' with { type: 'json' }
import textDeclaration from '../addons/text-loader/declaration.json' with { type: 'json' }
import text from '../addons/text-loader/manifest.json' with { type: 'json' }
import webPageDeclaration from '../addons/web-page-loader/declaration.json' with { type: 'json' }
import webPage from '../addons/web-page-loader/manifest.json' with { type: 'json' }
import xlsxDeclaration from '../addons/xlsx-loader/declaration.json' with { type: 'json' }
import xlsx from '../addons/xlsx-loader/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Loaders of files and web sources. */
export const loaders: Builtin[] = [
  builtin(
    text,
    textDeclaration,
    async () => (await import('../addons/text-loader/index.js')).TextLoader,
  ),
  builtin(
    markdown,
    markdownDeclaration,
    async () => (await import('../addons/markdown-loader/index.js')).MarkdownLoader,
  ),
  builtin(
    csv,
    csvDeclaration,
    async () => (await import('../addons/csv-loader/index.js')).CsvLoader,
  ),
  builtin(
    json,
    jsonDeclaration,
    async () => (await import('../addons/json-loader/index.js')).JsonLoader,
  ),
  builtin(
    html,
    htmlDeclaration,
    async () => (await import('../addons/html-loader/index.js')).HtmlLoader,
  ),
  builtin(
    pdf,
    pdfDeclaration,
    async () => (await import('../addons/pdf-loader/index.js')).PdfLoader,
  ),
  builtin(
    docx,
    docxDeclaration,
    async () => (await import('../addons/docx-loader/index.js')).DocxLoader,
  ),
  builtin(
    xlsx,
    xlsxDeclaration,
    async () => (await import('../addons/xlsx-loader/index.js')).XlsxLoader,
  ),
  builtin(
    webPage,
    webPageDeclaration,
    async () => (await import('../addons/web-page-loader/index.js')).WebPageLoader,
  ),
]
