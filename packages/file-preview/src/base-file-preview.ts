import { ADDON_TYPE, BaseAddon, type MaybePromise } from '@addons/core/internal'
import type { View } from '@addons/core/view'
import { hasExtension } from './contribution.js'

/** An add-on that shows files of some kind in the console's Files. */
export abstract class BaseFilePreview extends BaseAddon {
  /** The endings of the files that it shows, in any letter case, with or without a dot. */
  extensions: readonly string[] = []

  /** The type that its manifest names. */
  get [ADDON_TYPE](): string {
    return 'file_preview'
  }

  /** Override it to choose by content. It is then asked about every file, so keep it quick. */
  accepts(path: string): MaybePromise<boolean> {
    return hasExtension(path, this.extensions)
  }

  /** A fresh view of the file at an absolute path. Several may be open, so keep state in the view. */
  abstract createView(path: string): MaybePromise<View>

  /** Runs once for each view, when it is replaced or closed, or the add-on stops. */
  releaseView(_view: View): MaybePromise<void> {}
}
