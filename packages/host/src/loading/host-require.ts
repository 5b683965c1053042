import { createRequire } from 'node:module'

/** Node's `require`, placed in this package. */
export function hostRequire(): NodeJS.Require {
  // In an app that is bundled as CommonJS there is no `import.meta`. Within `try`, no bundler warns.
  try {
    return createRequire(import.meta.url)
  } catch {
    return createRequire(__filename)
  }
}
