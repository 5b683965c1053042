// The site's pages of exports.
import { resolve } from 'node:path'
import { Application, Converter, ReflectionKind } from 'typedoc'
import { entriesOf, packages } from '../packages.js'

/** The command's entry points, and those under `/internal`, are for our own use. */
export const entries = packages
  .filter(({ folder }) => folder !== 'cli')
  .flatMap(entriesOf)
  .filter(({ subpath }) => !subpath.startsWith('./internal'))

/** Names each module as it is imported. */
export function moduleNames({ converter }) {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return
    const file = resolve(context.getSymbolFromReflection(reflection).declarations[0].fileName)
    reflection.name = entries.find(({ types }) => types === file).specifier
  })
}

/**
 * Wants a comment on each export, and on each member of a class or interface but its constructor.
 * typedoc's own check would also want one on every field of an inline type.
 */
export function documented(app) {
  const { ClassOrInterface, Constructor, Reference } = ReflectionKind
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    const exports = project.children.flatMap((module) => module.children ?? [])
    const members = exports.flatMap(
      (item) => (item.kindOf(ClassOrInterface) && item.children) || [],
    )
    for (const item of [...exports, ...members]) {
      const parts = [item, ...item.getAllSignatures()]
      if (item.kindOf([Constructor, Reference]) || parts.some((part) => part.hasComment())) continue
      app.logger.validationWarning(`${item.getFriendlyFullName()} has no documentation`)
    }
  })
}
