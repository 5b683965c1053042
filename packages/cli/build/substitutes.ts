import { dirname } from 'node:path'
import type { Plugin } from 'esbuild'

/** What libraries load at every start and the command never uses. */
export const substitutes = [
  // Commander spawns only subcommands that are programs of their own.
  substitute(/commander/, /^node:child_process$/, 'export {}'),
  // The SDK validates only answers to elicitation. Its other validator is far smaller than Ajv.
  substitute(
    /@modelcontextprotocol/,
    /^@modelcontextprotocol\/server\/_shims$/,
    `export { default as process } from 'node:process'
    export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator }
      from '@modelcontextprotocol/server/validators/cf-worker'`,
  ),
]

function substitute(library: RegExp, specifier: RegExp, contents: string): Plugin {
  const name = library.source
  return {
    name,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: specifier }, ({ path, importer }) =>
        library.test(importer.split('node_modules').slice(1).join())
          ? { path, namespace: name, pluginData: dirname(importer) }
          : undefined,
      )
      onLoad({ filter: /^/, namespace: name }, ({ pluginData }) => ({
        contents,
        resolveDir: pluginData,
      }))
    },
  }
}
