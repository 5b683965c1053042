import { own } from '../data.js'

/** The media type of each kind of image that an icon may be. */
export const ICON_TYPES: Readonly<Record<string, string>> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
}

/** Whether a manifest's `icon` is a file, and not an icon's name. */
export function isIconFile(icon: string): boolean {
  return /[./\\]/.test(icon)
}

/** The media type of an icon's file, if it is an image. */
export function iconType(icon: string): string | undefined {
  return own(ICON_TYPES, /\.(\w+)$/.exec(icon)?.[1]?.toLowerCase() ?? '')
}

/** Which of an add-on's `files` its icon is: in `_assets/`, as Dify has it, else from the top. */
export function findIcon(icon: string, files: readonly string[]): string | undefined {
  const path = icon
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
    .normalize()
  const named = (wanted: string): string | undefined =>
    files.find((file) => file.normalize() === wanted)
  return named(`_assets/${path}`) ?? named(path)
}
