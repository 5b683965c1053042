import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../support/files.js'
import { pages, read } from './support/pages.js'

const anchorsOf = (page: string) =>
  (read(page).match(/(?<=^#+ ).+/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = read(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, '')
  const broken = [...prose.matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor))
    },
  )
  expect(broken.map(([link]) => link)).toEqual([])
})

// A package's README is read on npm, where a relative link would lead nowhere.
test.each(pages.filter((page) => page.startsWith('packages/')))('%s names real pages', (page) => {
  const named = read(page).match(/(?<=`)docs\/[^`]+(?=`)/g) ?? []
  expect(named).not.toEqual([])
  expect(named.filter((name) => !pages.includes(name))).toEqual([])
})
