import { type BaseAddon, resolveText, type Text } from '@addons/core'

/** A key, or texts by language, in the user's language. */
export function textOf(tool: BaseAddon, text: Text): string {
  return tool.trans(resolveText(text, tool.host.settings.get('lang')))
}

/** A text that follows the language. */
export interface LangMapping {
  /** The object that gets the text. */
  target: object
  /** The translation key. */
  key: string
  /** The field to set, or the method to call. By default, `title`. */
  setter?: string
}

interface Live {
  key: string
  onApply?(text: string): void
}

/** Gives a mapping's target its text. */
export function setText(
  { target, setter = 'title' }: Omit<LangMapping, 'key'>,
  text: string,
): void {
  const member: unknown = Reflect.get(target, setter)
  if (typeof member === 'function') member.call(target, text)
  else Reflect.set(target, setter, text)
}

/** A tool's live mappings. They keep no target alive. */
export class LangMappings {
  readonly #targets = new Set<WeakRef<object>>()
  readonly #setters = new WeakMap<object, Map<string, Live>>()

  add(target: object, setter: string, live: Live): void {
    const setters = this.#setters.get(target) ?? new Map<string, Live>()
    if (setters.size === 0) this.#targets.add(new WeakRef(target))
    this.#setters.set(target, setters.set(setter, live))
  }

  apply(translate: (key: string) => string): void {
    for (const reference of this.#targets) {
      const target = reference.deref()
      if (!target) {
        this.#targets.delete(reference)
        continue
      }
      for (const [setter, { key, onApply }] of this.#setters.get(target) ?? []) {
        const text = translate(key)
        setText({ target, setter }, text)
        onApply?.(text)
      }
    }
  }
}
