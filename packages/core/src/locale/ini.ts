const SECTION = 'LOCALE'
const INHERITED = 'DEFAULT'

/** A locale file, read. */
export interface Ini {
  /** Each lowercased key's text, with `\n` made a newline. */
  entries: Map<string, string>
  /** The line that each key is on. */
  lines: Map<string, number>
  /** What is wrong in it. */
  problems: LocaleProblem[]
}

interface Entry {
  line: number
  indent: number
  text: string
}
type Section = Map<string, Entry>

/** Reads the INI dialect of Python's raw config parser, but skips and reports a line it refuses. */
export function parseIni(text: string, file?: string): Ini {
  const problems: LocaleProblem[] = []
  const sections = new Map<string, Section>()
  let section: Section | undefined
  let open: Entry | undefined
  let line = 0
  const report = (kind: LocaleProblem['kind'], why: string): void => {
    problems.push(problemAt({ file, line }, kind, why))
  }

  function readHeader(name: string): void {
    if (sections.has(name) && name !== INHERITED) {
      report('duplicate-section', `[${name}] is repeated; remove this line`)
    }
    section = sections.get(name) ?? new Map()
    sections.set(name, section)
  }

  function readEntry(content: string, indent: number): Entry | undefined {
    const delimiter = content.search(/[=:]/)
    if (delimiter < 1) {
      report(
        'bad-line',
        'this line is skipped; write "key = text", or indent it to continue a text',
      )
      return undefined
    }
    const key = content.slice(0, delimiter).trimEnd().toLowerCase()
    const entry = { line, indent, text: content.slice(delimiter + 1).trimStart() }
    const first = section?.get(key)
    if (!section) report('missing-section', `"${key}" is skipped; put [${SECTION}] above it`)
    else if (first) report('duplicate-key', `"${key}" is already on line ${first.line}; keep one`)
    else section.set(key, entry)
    return entry
  }

  for (const raw of text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)) {
    line++
    const content = raw.trim()
    if (content.startsWith('#') || content.startsWith(';')) continue
    const indent = raw.search(/\S/)
    if (content === '' || (open && indent > open.indent)) {
      if (open) open.text += `\n${content}`
    } else if (content.startsWith('[') && content.lastIndexOf(']') > 1) {
      readHeader(content.slice(1, content.lastIndexOf(']')))
      open = undefined
    } else {
      open = readEntry(content, indent)
    }
  }

  const own = findSection(sections, SECTION)
  if (!own && sections.size > 0) {
    line = 1
    report('missing-section', `there is no [${SECTION}] section; put the keys under one`)
  }
  const ini: Ini = { entries: new Map(), lines: new Map(), problems }
  for (const kept of [findSection(sections, INHERITED), own]) {
    kept?.forEach((entry, key) => {
      ini.entries.set(key, entry.text.trimEnd().replaceAll('\\n', '\n'))
      ini.lines.set(key, entry.line)
    })
  }
  return ini
}

/** The section of exactly this name, else the first that has it in another letter case. */
function findSection(sections: Map<string, Section>, name: string): Section | undefined {
  return sections.get(name) ?? [...sections].find(([key]) => key.trim().toUpperCase() === name)?.[1]
}

/** Something wrong with a translation. It never stops the other translations from loading. */
export interface LocaleProblem {
  /** What is wrong. */
  kind:
    | 'bad-line'
    | 'duplicate-key'
    | 'duplicate-section'
    | 'missing-section'
    | 'unreadable'
    | 'missing-key'
    | 'unknown-key'
    | 'placeholders'
  /** The place, the cause and the fix, ready to print. */
  message: string
  /** The file or folder that it is in. */
  file?: string
  /** Counted from 1. */
  line?: number
  /** The key that it is about. */
  key?: string
}

/** A problem whose message starts with its place, as `file:line:`. */
export function problemAt(
  place: Omit<LocaleProblem, 'kind' | 'message'>,
  kind: LocaleProblem['kind'],
  text: string,
): LocaleProblem {
  const { file, line } = place
  const where = file === undefined ? `line ${line}` : line === undefined ? file : `${file}:${line}`
  return { kind, message: `${where}: ${text}`, ...place }
}
