import { isRecord, suggest } from '@addons/core/internal'
import { Check } from './check.js'
import { bundleError, findBundleFile, readYaml } from './file.js'
import { readMember } from './member.js'
import type { Bundle, BundleMember } from './types.js'

export type { Bundle, BundleMember } from './types.js'

const KEYS = ['id', 'name', 'description', 'plugins', 'enabled', 'config']
const MOST_MEMBERS = 200

/** The bundle in `dir`, or undefined if it is not one. One `E_BUNDLE_INVALID` lists every fault. */
export async function readBundle(dir: string): Promise<Bundle | undefined> {
  const file = await findBundleFile(dir)
  if (file === undefined) return undefined
  const fields = await readYaml(file)
  if (!isRecord(fields)) throw bundleError(file, ['it must have the keys "id" and "plugins"'])

  const check = new Check()
  check.keys('', fields, KEYS)
  const id = check.id('id', fields.id)
  const name = check.text('name', fields.name) ?? id
  const description = check.text('description', fields.description) ?? ''
  const members = readMembers(fields.plugins, dir, check)
  const ids = members.map((member) => member.id)
  const enabled = readEnabled(fields.enabled ?? [], ids, check)
  const config = readConfig(fields.config ?? {}, ids, check)
  if (check.faults.length > 0) throw bundleError(file, check.faults)
  return { id, name, description, members, enabled, config, unsupported: check.unsupported }
}

function readMembers(list: unknown, dir: string, check: Check): BundleMember[] {
  if (!Array.isArray(list) || list.length === 0 || list.length > MOST_MEMBERS) {
    check.fault('plugins', `must be a list of 1 to ${MOST_MEMBERS} add-ons`)
    return []
  }
  const members: BundleMember[] = []
  for (const [index, fields] of list.entries()) {
    const member = readMember(fields, `plugins[${index}]`, dir, check)
    if (!member?.id) continue
    if (members.some(({ id }) => id === member.id)) {
      check.fault(`plugins[${index}].id`, `"${member.id}" is listed twice`)
    } else members.push(member)
  }
  return members
}

function readEnabled(list: unknown, ids: string[], check: Check): string[] {
  if (!Array.isArray(list) || list.some((id) => typeof id !== 'string')) {
    check.fault('enabled', 'must be a list of ids')
    return []
  }
  for (const id of list.filter((each) => !ids.includes(each))) {
    check.fault('enabled', `"${id}" is not a member. ${suggest(id, ids)}`)
  }
  return list.length === 0 ? ids : [...new Set<string>(list)]
}

function readConfig(config: unknown, ids: string[], check: Check): Bundle['config'] {
  if (!isRecord(config)) {
    check.fault('config', "must have members' ids as its keys")
    return {}
  }
  const sections = Object.entries(config).filter(([id, options]) => {
    // A bundle has no say over the host's settings, or over an add-on that is not its member.
    if (!ids.includes(id)) check.unsupported.push(`config.${id}`)
    else if (isRecord(options)) return true
    else if (options !== null) check.fault(`config.${id}`, 'must have option names as its keys')
    return false
  })
  return Object.fromEntries(sections) as Bundle['config']
}
