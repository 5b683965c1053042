import { AddonError } from '@addons/core'
import { lazy } from '../lazy.js'

// A bundler cannot follow a variable. esbuild must stay outside: it finds its program by its own path.
const NAME: string = ['es', 'build'].join('')

/** The compiler, which an app that is bundled to one file must have beside it. */
export const importEsbuild: () => Promise<typeof import('esbuild')> = lazy(() =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ NAME).catch((cause) => {
    const message = 'Loading an installed add-on needs the package "esbuild", which the app lacks'
    throw new AddonError('E_DEPENDENCY_MISSING', message, {
      hint: 'Run "npm install esbuild" in the folder of the app\'s bundle.',
      cause,
    })
  }),
)
