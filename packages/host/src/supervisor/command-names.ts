import type { ChoiceStore } from '@addons/core/internal/kernel'
import type { Profile } from '../state/profile.js'

/** A tenant starts from the operator's command names, and records only those that it adds. */
export function withInheritedNames(profile: Profile, operator: Profile): ChoiceStore {
  const withOperators = (names: Profile['names']): Profile['names'] => {
    const named = new Set(Object.values(names))
    if (named.size === 0) return operator.names
    const inherited = Object.entries(operator.names).filter(([, key]) => !named.has(key))
    return { ...Object.fromEntries(inherited), ...names }
  }
  return {
    values: (id) => profile.values(id),
    secretNames: (id) => profile.secretNames(id),
    unreadable: (id) => profile.unreadable(id),
    isSelfSet: (id, name) => profile.isSelfSet(id, name),
    write: (id, changes, options) => profile.write(id, changes, options),
    get names() {
      return withOperators(profile.names)
    },
    async updateNames(change) {
      const added = (names: Profile['names']): [string, string][] => {
        const known = withOperators(names)
        return Object.entries(change(known)).filter(([name]) => !Object.hasOwn(known, name))
      }
      if (added(profile.names).length === 0) return
      await profile.updateNames((names) => ({ ...names, ...Object.fromEntries(added(names)) }))
    },
  }
}
