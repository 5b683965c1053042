const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/

/** A folder's name that every file system takes, and tells from others whatever their letter case. */
export function folderName(name: string): string {
  const escaped = (text: string): string => Buffer.from(text).toString('hex').replace(/../g, '%$&')
  const safe = name.normalize().replace(/[^a-z0-9_-]+/g, escaped)
  return WINDOWS_DEVICE.test(safe) ? escaped(safe) : safe
}
