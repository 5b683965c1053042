import { compileFunction } from 'node:vm'

// From Node 22, V8's cache holds hundreds of megabytes of old code, except what was compiled with a
// context extension. Node 20 needs none, and with one would read globals dozens of times slower.
const contextExtensions =
  Number.parseInt(process.versions.node, 10) > 20 ? [Object.create(null)] : []

/** Compiles a bundle's code so that it can be collected; `import()` and `vm.Script` hold on to it. */
export function collectableFunction(
  code: string,
  parameters: string[],
  filename: string,
): (...args: unknown[]) => unknown {
  return compileFunction(code, parameters, { filename, contextExtensions }) as () => unknown
}
