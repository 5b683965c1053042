import { AddonError } from '@addons/core'
import type { Job, Wrapped } from './confine.js'

interface Runtime {
  SandboxManager: {
    wrapWithSandbox(command: string, shell: string, config: object): Promise<string>
  }
}

// A variable, so that neither the compiler nor a bundler needs the optional package.
const RUNTIME = '@anthropic-ai/sandbox-runtime'
const SYSTEM = ['/System/Library', '/usr/lib', '/usr/share', '/bin', '/dev', '/private/var/db']
const HOMEBREW = [
  '/opt/homebrew/Cellar',
  '/opt/homebrew/opt',
  '/usr/local/Cellar',
  '/usr/local/opt',
]

/** Wraps a job in Seatbelt. It limits files, and allows no network and no programs at all. */
export async function seatbelt({ confinement, grants, args }: Job): Promise<Wrapped> {
  const { id, net, run } = confinement
  if (net.length > 0 || run.length > 0) {
    throw new AddonError('E_NO_SANDBOX', `The macOS sandbox cannot limit net or run for ${id}`, {
      hint: 'Run the host on Linux, or enable the add-on with --trust to give it full rights.',
      addon: id,
    })
  }
  const { SandboxManager }: Runtime = await import(RUNTIME).catch((cause) => {
    throw new AddonError('E_NO_SANDBOX', `${RUNTIME} is not installed`, {
      hint: `Run "npm install ${RUNTIME}@0.0.78".`,
      cause,
    })
  })
  const granted = grants.flatMap(({ path, real }) => [path, real])
  const quoted = [process.execPath, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`)
  const command = await SandboxManager.wrapWithSandbox(`exec ${quoted.join(' ')}`, '/bin/bash', {
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: {
      denyRead: ['/'],
      allowRead: [...SYSTEM, ...HOMEBREW, process.execPath, ...granted],
      allowWrite: grants.filter(({ writable }) => writable).map(({ real }) => real),
      denyWrite: [],
    },
  })
  return { program: '/bin/sh', args: ['-c', `exec ${command}`], env: { PATH: '/usr/bin:/bin' } }
}
