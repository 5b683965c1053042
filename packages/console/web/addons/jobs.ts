import type { AddonInfo, InstallOutcome, UpdateOutcome } from '@addons/host'
import type { InstallRequest } from '../../src/api/addons.js'
import { ApiError } from '../server/api.js'
import type { Translate } from '../ui/text.js'
import { toast } from '../ui/toasts.js'
import type { Job } from './use-change.js'

export type InstallChoices = Omit<InstallRequest, 'source'>

export function pathOf({ id }: AddonInfo, action: string): string {
  return `addons/${encodeURIComponent(id)}/${action}`
}

export function installJob(t: Translate, source: string | File, choices: InstallChoices): Job {
  return {
    title: t('console.addons.install.title'),
    request(retried) {
      const trust = retried || choices.trust === true
      if (typeof source === 'string') return ['addons/install', { source, ...choices, trust }]
      const fields = Object.entries({ name: source.name, ...choices, trust })
      const query = new URLSearchParams(fields.map(([key, value]) => [key, String(value)]))
      return [`addons/upload?${query}`, source]
    },
    onDone: ({ name, version }: InstallOutcome) =>
      toast(t('console.addons.installed', { name, version })),
  }
}

export function enableJob(t: Translate, addon: AddonInfo): Job {
  return {
    title: t('console.addons.enable.named', { name: addon.name }),
    request: (trust) => [pathOf(addon, 'enable'), { trust }],
  }
}

export function rollbackJob(t: Translate, addon: AddonInfo): Job {
  return {
    title: t('console.addons.rollback', { version: addon.keptVersion }),
    request: () => [pathOf(addon, 'rollback'), {}],
    onDone: ({ name, version }: InstallOutcome) =>
      toast(t('console.addons.rollback.done', { name, version })),
  }
}

export function checkJob(t: Translate, onFound: (outcomes: UpdateOutcome[]) => void): Job {
  return {
    title: t('console.addons.check'),
    request: () => ['addons/updates', { check: true }],
    onDone(outcomes: UpdateOutcome[]) {
      onFound(outcomes)
      const count = (wanted: string): number =>
        outcomes.filter(({ status }) => status === wanted).length
      const found = count('available')
      if (found > 0) toast(t('console.addons.check.found', { count: found }))
      else if (count('failed') === 0) toast(t('console.addons.check.none'))
    },
  }
}

export function updateJob(t: Translate, { id, name }: AddonInfo): Job {
  return {
    title: t('console.addons.update.named', { name }),
    request: () => ['addons/updates', { id }],
    onDone(outcomes: UpdateOutcome[]) {
      for (const { error, latest, reason } of outcomes) {
        if (error) throw new ApiError(error)
        if (latest) toast(t('console.addons.installed', { name, version: latest }))
        else toast(reason ?? t('console.addons.update.current', { name }))
      }
    },
  }
}
