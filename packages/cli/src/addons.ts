import { AddonError, suggest } from '@addons/core/internal'
import type { AddonInfo, ConsentRequest, Host } from '@addons/host'
import { hintOf } from './fixes.js'
import { describeRights } from './rights.js'
import type { Session } from './session.js'
import type { Column } from './terminal/table.js'
import { oneLine } from './terminal/text.js'

/** The add-ons with these ids. One that is unknown fails the command before anything changes. */
export function findAddons(host: Host, ids: readonly string[]): AddonInfo[] {
  // A folder that has lost its id to another add-on is listed after it.
  const known = new Map(
    host
      .list()
      .toReversed()
      .map((addon) => [addon.id, addon]),
  )
  return [...new Set(ids)].map((id) => {
    const addon = known.get(id)
    if (addon) return addon
    throw new AddonError('E_NOT_INSTALLED', `No add-on "${id}" is installed`, {
      hint: suggest(id, [...known.keys()].reverse()),
    })
  })
}

/** A column of signers, if any row has one. It is never shortened, for a part is easy to imitate. */
export function signerColumn<Row extends { signer?: string }>(rows: readonly Row[]): Column<Row>[] {
  return rows.some(({ signer }) => signer)
    ? [{ title: 'SIGNER', text: ({ signer = '' }) => signer }]
    : []
}

/** An add-on as `--json` gives it. */
export function summarise({ id, type, version, enabled, state, error }: AddonInfo): object {
  return { id, type, version, enabled, state, error }
}

/** Shows the lines that the host and its features add to a question. */
export function noteDetails({ details }: ConsentRequest, session: Session): void {
  for (const { label, text, isNew } of details)
    session.note(`  ${oneLine(label).padEnd(8)}  ${oneLine(text)}${isNew ? ' (new)' : ''}`)
}

/** Says what enabling an add-on means, and asks whether to. */
export function consentToRun(request: ConsentRequest, session: Session): Promise<boolean> {
  const { id, version } = request.addon
  for (const line of describeRights(request)) session.note(line)
  return session.consent(`Enable ${id} ${version}?`, id)
}

/** Says what keeps an add-on from working, if anything does. */
export function noteProblem({ id, error }: AddonInfo, session: Session): void {
  if (!error || session.json) return
  session.note(error.message.includes(id) ? error.message : `${id}: ${error.message}`)
  if (error.hint) session.note(hintOf(error).replace(/^/gm, '  '))
}
