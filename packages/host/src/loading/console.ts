import { formatWithOptions } from 'node:util'

type Print = (...args: unknown[]) => void

const PLAIN = ['log', 'info', 'debug', 'warn', 'error', 'trace', 'group', 'groupCollapsed']
const OTHERS = ['dir', 'dirxml', 'table', 'assert']

/** An add-on's own view of `console`, which masks what it prints. The app's is left as it is. */
export function maskedConsole(redact: (text: string) => string): Console {
  return new Proxy(console, {
    get(target, name: string) {
      if (!PLAIN.includes(name) && !OTHERS.includes(name)) return Reflect.get(target, name)
      const print = Reflect.get(target, name) as Print
      return (...args: unknown[]): void => {
        // A text that was cut could end in half a secret.
        const options = { maxStringLength: null, ...(name === 'dir' && { depth: null }) }
        const text = formatWithOptions(options, ...args.slice(name === 'assert' ? 1 : 0))
        const masked = redact(text)
        if (masked === text) print.apply(target, args)
        else if (name === 'assert') target.assert(Boolean(args[0]), masked)
        else (PLAIN.includes(name) ? print : target.log).call(target, masked)
      }
    },
  })
}
