/** A copy of the add-on's own files, which its code finds through `import.meta`. */
export const ADDON_FOLDER = 'addon'

/** Copies of the npm packages that read files beside themselves. */
export const PACKAGES_FOLDER = 'server/packages'

export const SERVER_FILE = 'server/index.mjs'

/** The add-on's manifest, with a variable for each option. */
export const SERVER_MANIFEST = 'server/addon.json'

/** Marks a folder as an export, and lists what was written there. */
export const EXPORT_RECORD = '.addons-export.json'

/** Makes the server print its tools and options, and exit. */
export const DESCRIBE_FLAG = '--describe'

/** The variables for those of the host's own settings that bear on a tool call. */
export const APP_VARIABLES = {
  command_timeout: 'ADDONS_COMMAND_TIMEOUT',
  max_result_chars: 'ADDONS_MAX_RESULT_CHARS',
}
