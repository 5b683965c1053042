import { setFlagsFromString } from 'node:v8'
import { compileFunction } from 'node:vm'

/**
 * Compiles a bundle's code so that it can be collected; `import()` and `vm.Script` hold on to it.
 * From Node 22, so does V8's compilation cache, which is therefore off for this one call. The
 * other way past that cache, a context extension, makes every read of a global 50 times slower.
 */
export function collectableFunction(
  code: string,
  parameters: string[],
  filename: string,
): (...args: unknown[]) => unknown {
  setFlagsFromString('--no-compilation-cache')
  try {
    // The first line is the compiler's own, and is not in the source map.
    const compiled = compileFunction(code, parameters, { filename, lineOffset: -1 })
    return compiled as (...args: unknown[]) => unknown
  } finally {
    setFlagsFromString('--compilation-cache')
  }
}
