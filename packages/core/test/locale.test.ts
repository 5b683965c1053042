import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fill, resolveText } from '@addons/core'
import { type LocaleProblem, Locales, parseIni } from '@addons/core/internal/locale'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Files, hasShared, shared, tempDir, writeFiles } from '../../../test/support/files.js'

const ini = (...lines: string[]) => `[LOCALE]\n${lines.join('\n')}\n`
const entriesOf = (text: string) => Object.fromEntries(parseIni(text).entries)
const readJson = (path: string) => JSON.parse(readFileSync(shared(path), 'utf8'))

function setUp(files: Files, lang?: string) {
  const dir = tempDir(files)
  const reported: LocaleProblem[] = []
  const locales = new Locales({
    lang,
    bundled: join(dir, 'bundled'),
    baseDir: join(dir, 'base'),
    profileDir: join(dir, 'profile'),
    report: (problem) => reported.push(problem),
  })
  const undo = locales.addDomain('addon.a', join(dir, 'a'))
  return { dir, locales, reported, undo }
}

describe.skipIf(!hasShared)("PyGPT's locale files", () => {
  const vectors: { name: string; text: string; expect?: object; error?: string }[] = hasShared
    ? readJson('vectors/ini.json')
    : []

  it.each(vectors)('$name', ({ text, expect: expected, error }) => {
    const { entries, problems } = parseIni(text)
    expect(problems.map(({ kind }) => kind)).toEqual(error ? [error] : [])
    if (expected) expect(entries).toEqual(new Map(Object.entries(expected)))
    else expect(entries.size).toBeGreaterThan(0)
  })

  it.each(['en', 'pl'])('give their real text in %s', (lang) => {
    const expected = (lang: string) => readJson(`real/pygpt/locale/locale.${lang}.expected.json`)
    const text = readFileSync(shared(`real/pygpt/locale/locale.${lang}.ini`), 'utf8')
    expect(entriesOf(text)).toEqual(expected(lang))
    expect(parseIni(text).problems).toEqual([])
    const locales = new Locales({ lang, bundled: shared('real/pygpt/locale') })
    expect(locales.entries()).toEqual({ ...expected('en'), ...expected(lang) })
  })
})

describe('a locale file', () => {
  it('F11: may start with a BOM', () => {
    const { locales, reported } = setUp({ 'a/locale.en.ini': '\uFEFF[Locale]\r\nkey = Zoë\r\n' })
    expect(locales.entries('addon.a')).toEqual({ key: 'Zoë' })
    expect(reported).toEqual([])
  })

  it('F13: has only whole-line comments', () => {
    expect(
      entriesOf(ini('; one', 'hint = Save; then close', '# two', 'label = Ticket #4 in C#')),
    ).toEqual({ hint: 'Save; then close', label: 'Ticket #4 in C#' })
  })

  it('loads around its bad lines, and gives their places', () => {
    const text = `early = 0\n${ini('a = 1', 'words', 'A = 2', '  more', '= 3', '[LOCALE]', 'b = 4')}`
    expect(entriesOf(text)).toEqual({ a: '1', b: '4' })
    const { problems } = parseIni(text, 'x.ini')
    expect(problems.map(({ line, kind }) => `${line} ${kind}`)).toEqual([
      '1 missing-section',
      '4 bad-line',
      '5 duplicate-key',
      '7 bad-line',
      '8 duplicate-section',
    ])
    expect(problems[2]?.message).toBe('x.ini:5: "a" is already on line 3; keep one')
  })

  it('is reported when its section has another name', () => {
    expect(parseIni('[LOCALES]\na = 1').problems).toMatchObject([{ kind: 'missing-section' }])
  })

  it('keeps a good entry, whatever lines come before it', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'a=:#;[] \t\r\n\\é') })
    const value = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\\n'))
    fc.assert(
      fc.property(noise, value, (before, text) => {
        const { entries } = parseIni(`${before}\n[LOCALE]\nKey = ${text}`)
        expect(entries.get('key')).toBe(text.trim())
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})

describe('looking up a key', () => {
  it('takes bundled, base, packs by id, then profile', () => {
    const layer = (name: string, keys: string) => ini(...[...keys].map((key) => `${key}=${name}`))
    const { dir, locales } = setUp({
      'bundled/locale.en.ini': layer('bundled', 'abcde'),
      'base/locale.en.ini': layer('base', 'bcde'),
      'one/locale.en.ini': layer('one', 'cde'),
      'two/locale/locale.en.ini': layer('two', 'de'),
      'two/locale.en.ini': layer('unread', 'a'),
      'profile/locale.en.ini': layer('profile', 'e'),
    })
    expect(locales.lookup('addon.a', 'd')).toBe('base')
    const undo = locales.addPack('two', join(dir, 'two'))
    locales.addPack('one', join(dir, 'one'))
    expect(locales.entries()).toEqual({ a: 'bundled', b: 'base', c: 'one', d: 'two', e: 'profile' })
    undo()
    expect(locales.lookup('addon.a', 'd')).toBe('one')
  })

  it('takes the region, the language, English, then the main domain, and switches live', () => {
    const { locales } = setUp({
      'bundled/locale.pt.ini': ini('c = main', 'd = main'),
      'a/locale.en.ini': ini('a = en', 'b = en', 'c = en'),
      'a/locale.pt.ini': ini('a = pt', 'b = pt'),
      'a/Locale.pt_br.INI': ini('a = pt-BR'),
      'a/._locale.de.ini': 'litter',
      'profile/addon.a.en.ini': ini('b = profile'),
      'profile/addon.a.b.pt.ini': ini('a = another add-on'),
    })
    const all = () => [...'abcd'].map((key) => locales.lookup('addon.a', key))
    expect(all()).toEqual(['en', 'profile', 'en', undefined])
    locales.setLanguage('pt-BR')
    expect(all()).toEqual(['pt-BR', 'pt', 'en', 'main'])
    expect(locales.lookup('addon.a', 'a', 'pt-PT')).toBe('pt')
    expect(locales.languages('addon.a')).toEqual(['en', 'pt', 'pt-BR'])
  })

  it('finds it in any letter case, and takes any name as a key', () => {
    const { locales } = setUp({ 'a/locale.en.ini': ini('Menu.Open = Open', '__proto__ = x') })
    expect(locales.lookup('addon.a', 'Menu.OPEN')).toBe('Open')
    expect(locales.lookup('addon.a', 'constructor')).toBeUndefined()
    expect(Object.keys(locales.entries('addon.a'))).toEqual(['menu.open', '__proto__'])
  })

  it('reads nothing before the first key, and nothing again until a refresh', () => {
    const { dir, locales } = setUp({})
    writeFiles(dir, { 'a/locale.en.ini': ini('a = first') })
    expect(locales.lookup('addon.a', 'a')).toBe('first')
    writeFiles(dir, { 'profile/addon.a.en.ini': ini('a = second') })
    expect(locales.lookup('addon.a', 'a')).toBe('first')
    locales.refresh()
    expect(locales.lookup('addon.a', 'a')).toBe('second')
  })

  it("keeps a new version's text when the old version is released", () => {
    const { dir, locales, undo } = setUp({
      'a/locale.en.ini': ini('a = old'),
      'next/locale.en.ini': ini('a = new'),
    })
    expect(locales.lookup('addon.a', 'a')).toBe('old')
    const undoNext = locales.addDomain('addon.a', join(dir, 'next'))
    undo()
    undo()
    expect(locales.lookup('addon.a', 'a')).toBe('new')
    undoNext()
    expect(locales.lookup('addon.a', 'a')).toBeUndefined()
  })

  it.each([
    ['Latin-1', Buffer.from(ini('a = café'), 'latin1'), 'not UTF-8'],
    ['UTF-16', Buffer.from(ini('a = x'), 'utf16le'), 'not UTF-8'],
    ['over 16 MiB', Buffer.alloc(16 * 1024 * 1024 + 1, ' '), 'limit of 16 MiB'],
  ])("loses only a pack's file that is %s, and reports it once", (_name, content, cause) => {
    const { dir, locales, reported } = setUp(
      {
        'bundled/locale.en.ini': ini('b = en'),
        'bundled/locale.pl.ini': ini('a = pl'),
        'pack/locale.en.ini': content,
      },
      'pl',
    )
    locales.addPack('pack', join(dir, 'pack'))
    expect(locales.entries()).toEqual({ a: 'pl', b: 'en' })
    expect(locales.entries(undefined, 'en')).toEqual({ b: 'en' })
    expect(reported).toMatchObject([
      { file: join(dir, 'pack/locale.en.ini'), message: expect.stringContaining(cause) },
    ])
  })
})

describe('checking translations', () => {
  it('finds bad lines, missing keys and changed placeholders', () => {
    const { dir, locales, reported } = setUp({
      'a/locale.en.ini': ini('hello = Hi {name}', 'range = {from} to {to}', 'bye = Bye'),
      'a/locale.en-GB.ini': ini('bye = Cheerio'),
      'a/locale.pl.ini': ini('hello = Cześć {imię}', 'range = {to}, {from}', 'oops'),
      'a/locale.pl-PL.ini': ini('bye = Pa'),
    })
    const file = join(dir, 'a/locale.pl.ini')
    expect(locales.check()).toMatchObject([
      { kind: 'bad-line', file, line: 4 },
      { kind: 'missing-key', file, key: 'bye' },
      { kind: 'placeholders', message: `${file}:2: "hello" has {imię}, where English has {name}` },
    ])
    expect(locales.check('addon.a')).toEqual(locales.check())
    expect(locales.check('addon.other')).toEqual([])
    expect(reported).toEqual([])
  })
})

describe('filling placeholders', () => {
  it('keeps values as text, and unknown placeholders as they are', () => {
    expect(fill('{a} {b} {c} {constructor} {n}', { a: '{b} $&', b: '', n: 0 })).toBe(
      '{b} $&  {c} {constructor} 0',
    )
    expect(fill('{a}')).toBe('{a}')
  })
})

describe('an I18nObject', () => {
  const text = {
    en_GB: 'british',
    en_US: 'english',
    zh_Hant: 'traditional',
    zh_Hans: 'simplified',
    ja_Jp: 'japanese',
    pt_BR: 'brazilian',
    pl: 'polish',
    de_DE: '',
  }

  it.each([
    ['zh', 'simplified'],
    ['zh-CN', 'simplified'],
    ['zh_Hans', 'simplified'],
    ['zh-TW', 'traditional'],
    ['ja', 'japanese'],
    ['ja_JP', 'japanese'],
    ['pt', 'brazilian'],
    ['PL-pl', 'polish'],
    ['en', 'english'],
    ['en-GB', 'british'],
    ['de', 'english'],
    ['', 'english'],
    ['constructor', 'english'],
  ])('gives "%s" the %s text', (lang, expected) => {
    expect(resolveText(text, lang)).toBe(expected)
  })

  it('may be plain text', () => {
    expect(resolveText('plain', 'pl')).toBe('plain')
  })
})
