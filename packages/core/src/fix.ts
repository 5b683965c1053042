import { isRecord } from './data.js'
import { isGrantable, type PermissionKind } from './permission.js'

/** A step that mends a failure, as data, so that each front end can word it or offer a button. */
export type Fix =
  | { action: 'set'; addon: string; option: string; value?: string; secret?: boolean; env?: string }
  | { action: 'configure' | 'enable' | 'trust' | 'disable'; addon: string }
  | { action: 'update' | 'rollback' | 'uninstall'; addon: string }
  | { action: 'grant'; addon: string; permission: PermissionKind; value: string }
  | { action: 'reinstall'; addon: string; link?: boolean }
  | { action: 'install-packages'; addon: string; optional?: boolean }
  | { action: 'install' | 'sync' | 'add-catalog' }
  | { action: 'add-to-index' | 'rebuild-index' | 'remove-index'; index: string; store?: string }
  | { action: 'remove-catalog'; catalog: string }
  | { action: 'define-type'; type: string }
  | { action: 'resume'; run?: string }
  | { action: 'retry'; option: string; value?: string }

/** What to do about a failure, in words and as data. */
export interface Advice {
  /** What to do. It names no command line, and ends with one line for each of the `fixes`. */
  hint?: string
  /** The steps of the hint that a front end can word in its own way. */
  fixes?: readonly Fix[]
}

const quote = (text: string): string => JSON.stringify(text)

const SENTENCES: { [Action in Fix['action']]: (fix: Fix & { action: Action }) => string } = {
  set: ({ addon, option, value, env }) =>
    `Set the option ${quote(option)} of ${addon === 'app' ? 'the app' : addon}${value ? ` to ${quote(value)}` : ''}${env ? `, or the environment variable ${env}` : ''}.`,
  configure: ({ addon }) => `Check the settings of ${addon}.`,
  enable: ({ addon }) => `Enable the add-on ${addon}.`,
  trust: ({ addon }) => `Enable ${addon} with the option "trust".`,
  grant: ({ addon, permission, value }) =>
    `Grant ${addon} the permission ${permission} for ${quote(value)}.`,
  disable: ({ addon }) => `Disable the add-on ${addon}.`,
  update: ({ addon }) => `Update the add-on ${addon}.`,
  rollback: ({ addon }) => `Roll ${addon} back to its previous version.`,
  uninstall: ({ addon }) => `Uninstall the add-on ${addon}.`,
  reinstall: ({ addon }) => `Install ${addon} again, with the option "force".`,
  'install-packages': ({ addon, optional }) =>
    `Install the ${optional ? 'optional ' : ''}npm packages of ${addon}.`,
  install: () => 'Install an add-on.',
  sync: () => 'Sync the installed add-ons with addons.lock.',
  'add-catalog': () => 'Add a catalog.',
  'remove-catalog': ({ catalog }) => `Remove the catalog ${catalog}.`,
  'define-type': ({ type }) => `If an app defines the type ${quote(type)}, use the add-on there.`,
  'add-to-index': ({ index }) => `Add sources to the index ${quote(index)}.`,
  'rebuild-index': ({ index, store }) =>
    `Rebuild the index ${quote(index)}${store ? ` in the store ${store}` : ''}.`,
  'remove-index': ({ index }) => `Remove the index ${quote(index)}.`,
  resume: ({ run }) => `Resume the workflow${run ? `'s run ${run}` : ''}.`,
  retry: ({ option, value }) =>
    `Try again with the option ${quote(option)}${value ? ` set to ${quote(value)}` : ''}.`,
}

/** A fix as a sentence that is true in any front end. */
export function describeFix(fix: Fix): string {
  const sentence = SENTENCES[fix.action] as (fix: Fix) => string
  return sentence(fix).replaceAll('\n', ' ')
}

/** The hint with one last line for each fix, in the words that `word` gives it. */
export function wordHint({ hint, fixes = [] }: Advice, word = describeFix): string {
  if (fixes.length === 0) return hint ?? ''
  const sentences = fixes.map(describeFix)
  const own = hint ? hint.split('\n').filter((line) => !sentences.includes(line)) : []
  return [...own, ...fixes.map((fix) => word(fix))].join('\n')
}

/** The known fixes among data from a sandbox, a file or an add-on, with `mask` applied to texts. */
export function readFixes(data: unknown, mask = (text: string) => text): Fix[] | undefined {
  const fixes = (Array.isArray(data) ? data : [])
    .filter((fix) => isRecord(fix) && Object.keys(SENTENCES).includes(fix.action as string))
    .filter((fix) => fix.action !== 'grant' || isGrantable(fix.permission, fix.value))
    .map(({ action, ...rest }) => {
      const fields = Object.entries(rest).flatMap(([name, value]) =>
        typeof value === 'string' ? [[name, mask(value)]] : value === true ? [[name, value]] : [],
      )
      return { action, ...Object.fromEntries(fields) }
    })
  return fixes.length > 0 ? fixes : undefined
}
