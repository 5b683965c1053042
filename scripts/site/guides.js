// The site's pages of prose, and its navigation.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { Converter, ReflectionCategory } from 'typedoc'
import { packages } from '../packages.js'
import { root } from '../shell.js'

const read = (...path) => readFileSync(resolve(root, ...path), 'utf8')
const category = (title, children) => Object.assign(new ReflectionCategory(title), { children })

/** The site has no folders to browse, so an example's page ends with its source. */
function sourceOf(dir) {
  return (existsSync(join(dir, 'src')) ? readdirSync(join(dir, 'src')) : []).flatMap((name) => [
    { kind: 'text', text: `\n\n## src/${name}\n\n` },
    { kind: 'code', text: `\`\`\`\`ts\n${read(dir, 'src', name)}\`\`\`\`` },
  ])
}

/** Lists the manual in the groups and order of the README's table, then examples and packages. */
export function guides({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const page of project.documents) {
      const file = project.files.getReflectionPath(page)
      page.name = /^# (.+)/m.exec(read(file))[1].replaceAll('`', '')
      if (!file.endsWith('README.md')) continue
      project.files.registerReflectionPath(dirname(file), page)
      page.content.push(...sourceOf(dirname(file)))
    }
  })

  converter.on(Converter.EVENT_END, ({ project }) => {
    const pathOf = (page) =>
      relative(root, project.files.getReflectionPath(page)).replaceAll('\\', '/')
    const pages = new Map(project.documents.map((page) => [pathOf(page), page]))
    const under = (folder) => project.documents.filter((page) => pathOf(page).startsWith(folder))
    const manual = [...read('README.md').matchAll(/^\| (.+?) \| (.*\(docs\/.*)/gm)].map(
      ([, title, links]) =>
        category(
          title,
          links.match(/(?<=\()docs\/[\w-]+\.md/g).map((path) => pages.get(path)),
        ),
    )
    const listed = manual.flatMap(({ children }) => children)
    manual.at(-1).children.push(...under('docs/').filter((page) => !listed.includes(page)))
    project.categories = [
      ...manual,
      category('Examples', under('examples/')),
      ...packages.map(({ fields: { name } }) =>
        category(
          name,
          project.children.filter((module) => `${module.name}/`.startsWith(`${name}/`)),
        ),
      ),
    ]
  })
}
