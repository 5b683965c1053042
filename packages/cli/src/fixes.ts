import { type Advice, APP, describeFix, type Fix, own, wordHint } from '@addons/core/internal'

/** Commands that show more about a kind of failure. */
const FURTHER: Record<string, string> = {
  E_INDEX_UNKNOWN: 'To see what is indexed, run: addons index list [name]',
  E_NOT_IN_CATALOG: 'To see what there is, run: addons catalog search',
  E_MODEL_MISSING: 'To see the models, run: addons models',
  E_RUN_UNKNOWN: 'To see the runs and their ids, run: addons workflow runs',
}

/** A hint as this program shows it: each fix is the command that makes it. */
export function hintOf({ code, hint, fixes }: Advice & { code?: string }): string {
  const further = own(FURTHER, code ?? '')
  return wordHint({ hint: [hint, further].filter(Boolean).join('\n'), fixes }, wordFix)
}

/** A fix as the command to run, or the flag to add. */
function wordFix(fix: Fix): string {
  if (fix.action === 'define-type') return describeFix(fix)
  if (fix.action === 'retry')
    return `Run it again with --${quoted(fix.option)}${fix.value ? ` ${quoted(fix.value)}` : ''}`
  return `Run: addons ${commandFor(fix)}`
}

/** What follows `config set <id>` to set an option. */
function assignment({ addon, option, value, secret, env }: Fix & { action: 'set' }): string {
  const blank = addon === APP && /(^|_)model$/.test(option) ? '<provider>/<model>' : '<value>'
  // "-" asks for the value unseen, which keeps it out of the shell's history.
  const given = secret ? '-' : value ? quoted(value) : blank
  return `${quoted(option)} ${given}${env ? ` (or set ${quoted(env)})` : ''}`
}

function commandFor(fix: Exclude<Fix, { action: 'retry' | 'define-type' }>): string {
  switch (fix.action) {
    case 'set':
      return `config set ${quoted(fix.addon)} ${assignment(fix)}`
    case 'configure':
      return `config list ${quoted(fix.addon)}`
    case 'enable':
    case 'disable':
    case 'update':
    case 'rollback':
    case 'uninstall':
      return `${fix.action} ${quoted(fix.addon)}`
    case 'grant':
      return `grant ${quoted(fix.addon)} ${fix.permission} ${fix.value.startsWith('-') ? '-- ' : ''}${quoted(fix.value)}`
    case 'trust':
      return `enable ${quoted(fix.addon)} --trust`
    case 'install':
      return 'install <source>'
    case 'reinstall':
      return `install <source> ${fix.link ? '--link ' : ''}--force`
    case 'install-packages':
      return `deps install ${quoted(fix.addon)}${fix.optional ? ' --optional' : ''}`
    case 'sync':
      return 'sync'
    case 'add-catalog':
      return 'catalog add <location>'
    case 'remove-catalog':
      return `catalog remove ${quoted(fix.catalog)}`
    case 'add-to-index':
      return `index add ${quoted(fix.index)} <path-or-url>`
    case 'rebuild-index':
      return `index rebuild ${quoted(fix.index)}${fix.store ? ` --store ${quoted(fix.store)}` : ''}`
    case 'remove-index':
      return `index remove ${quoted(fix.index)}`
    case 'resume':
      return `workflow resume${fix.run ? ` ${quoted(fix.run)}` : ''}`
  }
}

/** A text as one word of a shell's command line. */
function quoted(text: string): string {
  return /^[\w.,:/@+-]+$/.test(text) ? text : `'${String(text).replaceAll("'", `'\\''`)}'`
}
