import {
  ADDON_TYPE,
  AddonError,
  BaseAddon,
  type Json,
  type MaybePromise,
  suggest,
  type Text,
} from '@addons/core/internal'
import type { LoaderType, SourceArgs } from './contribution.js'
import { ARGS, type Argument, type ArgumentType } from './init-args.js'
import { isUrl } from './load.js'
import type { Reader } from './reader.js'

/** An add-on that turns files of some format, or sources on the web, into text. */
export abstract class BaseLoader extends BaseAddon {
  /** What it reads. */
  type: readonly string[] = ['file'] satisfies LoaderType[]
  /** The extensions of its files, without the dot. They match in any letter case. */
  extensions: readonly string[] = []
  /** Whole names of its files, such as `Makefile`. */
  fileNames: readonly string[] = []
  /** How its URLs begin. A web loader with none is used only when it is asked for by its id. */
  urls: readonly string[] = []
  /** Tells a model how to name a source for it. */
  instructions = ''
  /** The reader's arguments and their defaults. Each becomes an option. */
  initArgs: Record<string, Json> = {}
  /** The labels of those options. */
  initArgsLabels: Record<string, Text> = {}
  /** `str`, `int`, `float`, `bool`, `list` or `dict`. By default, the type of the default. */
  initArgsTypes: Record<string, ArgumentType | (string & {})> = {}
  /** The descriptions of those options. */
  initArgsDesc: Record<string, Text> = {}

  /** The options that `initArgs` became. */
  readonly [ARGS] = new Map<string, Argument>()

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'loader'
  }

  /** Gives a LlamaIndex reader, or one from `createReader`. It is called for each source. */
  abstract get(): MaybePromise<Reader>

  /** `initArgs`, with the operator's values over the defaults. */
  getArgs(): this['initArgs'] {
    const entries = Object.keys(this.initArgs).map((key) => {
      const { option = key, type } = this[ARGS].get(key) ?? {}
      const value = this.getOptionValue<Json>(option)
      return [key, type === 'list' ? this.explode(value as string) : value]
    })
    return Object.fromEntries(entries)
  }

  /** Stores values for some of `initArgs`. */
  async setArgs(args: Record<string, Json>): Promise<void> {
    for (const [key, value] of Object.entries(args)) {
      const argument = this[ARGS].get(key)
      if (!argument) {
        throw new AddonError('E_SETTING_UNKNOWN', `${this.id} has no "${key}" in initArgs`, {
          hint: suggest(key, this[ARGS].keys()),
        })
      }
      const listed = argument.type === 'list' && Array.isArray(value)
      await this.setOptionValue(argument.option, listed ? value.join(', ') : value)
    }
  }

  /** The items of a comma-separated list, trimmed. */
  explode(value: string | null | undefined): string[] {
    return (value ?? '')
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean)
  }

  /** The list of arguments for the reader's `loadData`. By default, the path or the URL alone. */
  prepareArgs(args: SourceArgs): MaybePromise<unknown[]> {
    return [args.path ?? args.url]
  }

  /** What identifies a web source from one load to the next. It becomes `metadata.external_id`. */
  getExternalId(args: SourceArgs): MaybePromise<string> {
    return args.url ?? ''
  }

  /** Whether a source may be attached to a message. By default a file may, and a URL may not. */
  isSupportedAttachment(source: string): MaybePromise<boolean> {
    return this.type.includes('file') && !isUrl(source)
  }
}
