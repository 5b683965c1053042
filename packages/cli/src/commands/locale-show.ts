import type { LocaleScope } from '@addons/host'
import type { Session } from '../session.js'

/** `addons locale show` */
export async function run(scope: LocaleScope, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const texts = host.locale.entries(scope)
  const rows = Object.entries(texts)
  if (rows.length === 0) {
    const advice = scope.addon ? '' : " For an add-on's, add: --addon <id>"
    session.print(`${scope.addon ?? 'The app'} has no translations.${advice}`)
    return texts
  }
  await session.table(rows, [
    { title: 'KEY', text: ([key]) => key },
    { title: 'TEXT', text: ([, text]) => text.replaceAll('\n', '\\n') },
  ])
  return texts
}
