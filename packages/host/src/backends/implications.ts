// What a sandboxed add-on's contributions imply. Each point's rule says so, and the host names none.

import {
  AddonError,
  type Backend,
  type Contribution,
  type Implication,
  isRecord,
  type Kind,
  type Link,
} from '@addons/core/internal'
import type { Kernel } from '@addons/core/internal/kernel'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Owner } from '../sandbox/plan.js'

/** More than a person would read before answering. */
export const MOST_IMPLIED = 200

/** What these contributions imply, each once. */
export function impliedBy(
  contributions: readonly Contribution[],
  kernel: Kernel,
  kind: Kind,
): Implication[] {
  const each = contributions.flatMap(({ point, data }) =>
    isRecord(data) ? (kernel.findPoint(point, kind)?.sandbox?.implies?.(data) ?? []) : [],
  )
  return beyond(each, [])
}

/** Those of `wanted` that are not among `known`, each once. */
export function beyond(
  wanted: readonly Implication[],
  known: readonly Implication[],
): Implication[] {
  const keyOf = ({ kind, type, name }: Implication): string => JSON.stringify([kind, type, name])
  const seen = new Set(known.map(keyOf))
  return wanted.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)))
}

/**
 * Opens a run that contributes no more than was `agreed`. A version that declares more does not load,
 * and a later contribution is left out. Either is recorded, for the next `enable` to ask about.
 */
export async function holdTo(
  agreed: readonly Implication[],
  { library: { records }, kernel }: Owner,
  files: AddonFiles,
  kind: Kind,
  link: Link,
  open: (link: Link) => Promise<Backend>,
): Promise<Backend> {
  const excessOf = (contributions: readonly Contribution[]): Implication[] =>
    beyond(impliedBy(contributions, kernel, kind), agreed)
  const refused: Implication[] = []
  const refusalOf = (contributions: readonly Contribution[]): AddonError | undefined => {
    const fresh = beyond(excessOf(contributions), refused).slice(0, MOST_IMPLIED - refused.length)
    if (fresh.length === 0) return undefined
    refused.push(...fresh)
    const all = beyond([...refused, ...records.refused(files)], [])
    records.setRefused(files, all.slice(0, MOST_IMPLIED))
    return notAgreed(files.id, fresh)
  }

  const backend = await open({
    ...link,
    notify(notice) {
      if (notice.type !== 'declare') return link.notify(notice)
      const refusal = refusalOf(notice.contributions)
      if (refusal) {
        link.notify({ type: 'log', level: 'warn', message: refusal.message, fixes: refusal.fixes })
        void records.save()
      }
      const contributions = notice.contributions.filter((one) => excessOf([one]).length === 0)
      link.notify({ ...notice, contributions })
    },
  })
  const excess = excessOf(backend.declaration.contributions)
  if (excess.length === 0) return backend
  refusalOf(backend.declaration.contributions)
  await Promise.all([backend.stop('disable'), records.save()])
  throw notAgreed(files.id, excess)
}

function notAgreed(id: string, excess: readonly Implication[]): AddonError {
  const named = excess
    .slice(0, 5)
    .map(({ kind, type = kind, name = '' }) => `${type} ${name}`.trim())
  const message = `${id} is refused what it did not show when it was enabled: ${named.join(', ')}`
  return new AddonError('E_CONSENT_REQUIRED', message, {
    hint: 'Enabling it again shows what it would get, and asks.',
    fixes: [{ action: 'enable', addon: id }],
    addon: id,
  })
}
