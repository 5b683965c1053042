import { AddonError, type Kind, missingPackage, own } from '@addons/core/internal'

/** Our kinds, each imported when an add-on of its type first runs. */
const BUILT_IN: Record<string, () => Promise<Kind>> = {
  plugin: async () => (await import('@addons/plugin/kind')).pluginKind,
  loader: async () => (await import('@addons/loader/kind')).loaderKind,
  audio_input: async () => (await import('@addons/audio/kind')).audioInputKind,
  audio_output: async () => (await import('@addons/audio/kind')).audioOutputKind,
  web: async () => (await import('@addons/web-search/kind')).webSearchKind,
  tool: async () => (await import('@addons/tool/kind')).toolKind,
  file_preview: async () => (await import('@addons/file-preview/kind')).filePreviewKind,
  theme: async () => filesKind('theme'),
  locale: async () => filesKind('locale'),
  // These bring large libraries, so they are optional. Bundlers let an import within `try` be missing.
  async llm() {
    try {
      return (await import('@addons/llm/kind')).llmKind
    } catch (cause) {
      throw missingPackage('An add-on of type llm', '@addons/llm', cause)
    }
  },
  async vector_store() {
    try {
      return (await import('@addons/vector-store/kind')).vectorStoreKind
    } catch (cause) {
      throw missingPackage('An add-on of type vector_store', '@addons/vector-store', cause)
    }
  },
  async agent() {
    try {
      return (await import('@addons/agent/kind')).agentKind
    } catch (cause) {
      throw missingPackage('An add-on of type agent', '@addons/agent', cause)
    }
  },
}

/** The kind of a type that has no code. Its add-ons get a slot like any other, and declare nothing. */
function filesKind(type: string): Kind {
  return { type, base: 'no class', onDemand: [] }
}

/** The add-on types that a host can run. */
export class Kinds {
  readonly #given: readonly Kind[]

  constructor(given: readonly Kind[] = []) {
    this.#given = given
  }

  /** Whether a sandboxed process can import the kind of a type. */
  isImportable(type: string): boolean {
    return (
      Object.hasOwn(BUILT_IN, type) || this.#given.some((kind) => kind.type === type && kind.module)
    )
  }

  async get({ id, type }: { id: string; type: string }): Promise<Kind> {
    const kind = this.#given.find((given) => given.type === type) ?? own(BUILT_IN, type)?.()
    if (kind) return kind
    throw new AddonError('E_KIND_MISSING', `${id} is of type ${type}, which this app cannot run`, {
      hint: `Use it in an app that passes a kind for ${type} to createHost().`,
      addon: id,
    })
  }
}
