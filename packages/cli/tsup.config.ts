import { copyFile } from 'node:fs/promises'
import type { Plugin } from 'esbuild'
import { defineConfig, type Options } from 'tsup'
import shared from '../../tsup.config.js'

/** An ES module has no `require`, with which bundled CommonJS asks for Node's own modules. */
const builtins: Plugin = {
  name: 'builtins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ kind, path }) =>
      kind === 'require-call' ? { path, namespace: 'builtin' } : undefined,
    )
    onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}')`,
    }))
  },
}

// Every command needs commander, and importing its CommonJS files costs more than running them.
export default defineConfig({
  ...(shared as Options),
  noExternal: ['commander'],
  esbuildPlugins: [builtins],
  onSuccess: () => copyFile('node_modules/commander/LICENSE', 'dist/commander.LICENSE.txt'),
})
