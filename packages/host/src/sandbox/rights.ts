import {
  AddonError,
  type Contribution,
  isRecord,
  type Kind,
  type Link,
  type PointRule,
  type SandboxedAddon,
} from '@addons/core/internal'
import type { Kernel } from '@addons/core/internal/kernel'
import type { Permissions } from '@addons/core/internal/manifest'
import { isDeclared } from './destinations.js'

const NO_PERMISSION =
  "No permission allows that. Do without it, or run it with the host's rights: no permissions in its manifest, not isolated, and trusted unless it is from a local folder."

/** Applies the rules of points and services to one sandboxed add-on. What has no rule is denied. */
export class Rights {
  readonly #addon: SandboxedAddon

  constructor(
    id: string,
    private readonly kind: Kind,
    private readonly permissions: Permissions,
    private readonly kernel: Kernel,
  ) {
    const deny: SandboxedAddon['deny'] = (what, hint = NO_PERMISSION, missing) => {
      const message = `${id} is sandboxed, and may not ${what}`
      throw new AddonError('E_PERMISSION_DENIED', message, {
        hint,
        fixes: missing && [{ action: 'grant', addon: id, ...missing }],
        addon: id,
      })
    }
    this.#addon = {
      id,
      deny,
      commands: () =>
        kernel.commands.list().flatMap(({ info }) => (info.addon === id ? [info.name] : [])),
      contributions: (point) => kernel.contributions(point),
      mayConnect: (host, port) => isDeclared(permissions.net ?? [], host, port),
      qualify(given, what) {
        const name = String(given)
        if (!name.includes('/')) return `${id}/${name}`
        return name.startsWith(`${id}/`)
          ? name
          : deny(`use the ${what} ${name}, which is not its own`)
      },
    }
  }

  /** Narrows a contribution to what its point allows, and gives that point's rule. */
  admit(contribution: Contribution): PointRule {
    const { point, data } = contribution
    const rule = this.kernel.findPoint(point, this.kind)?.sandbox
    if (!rule || !isRecord(data))
      return this.#addon.deny(`contribute at "${point}" as an add-on of the type ${this.kind.type}`)
    if (rule.declare) contribution.data = rule.declare(data, this.#addon) as typeof data
    return rule
  }

  /** A link through which the add-on gets no right that it lacks itself. */
  restrict(link: Link): Link {
    return {
      ...link,
      values: () => this.#values(link),
      request: async (name, args, ...rest) => {
        const service =
          this.kernel.services.declared.get(name) ??
          this.kind.services?.find((own) => own.name === name)
        if (!service?.sandbox || !isRecord(args))
          return this.#addon.deny(`use the host's "${name}"`)
        return link.request(name, service.sandbox(args, this.#addon), ...rest)
      },
    }
  }

  /** An option's `env` is read by the host, and would hand over any variable that it names. */
  #values(link: Link): Map<string, unknown> {
    const values = new Map(link.values())
    for (const option of link.options()) {
      const named = [option.env ?? []].flat()
      const env = named.filter((name) => this.permissions.env?.includes(name))
      if (env.length < named.length)
        values.set(option.name, this.kernel.settings.read(this.#addon.id, { ...option, env }).value)
    }
    return values
  }
}
