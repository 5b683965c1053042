import { AddonError } from '@addons/core'
import type { NetworkContext } from '../network.js'

const MOST_LINES = 12
const NOISE = /^(code |errno |syscall |path |cwd |at |A complete log|Log files were not)/

const HINTS: [codes: RegExp, hint: string][] = [
  [
    /^(E404|ETARGET|ENOVERSIONS)$/,
    'Check the name and version. A private package needs "npm login".',
  ],
  [/^(E401|E403|ENEEDAUTH)$/, 'Run "npm login" for that registry, then try again.'],
  [
    /^EINTEGRITY$/,
    'The registry has other content than was pinned. Find out why before you go on.',
  ],
  [/^(ENOSPC|EDQUOT)$/, 'Free some space on that disk, then try again.'],
  [
    /^(ECONN|ENOTFOUND|EAI_|E(HOST|NET)UNREACH|E5\d\d|FETCH_ERROR)|TIME(D)?OUT/,
    'Check the network, and the address that "npm config get registry" prints.',
  ],
]

/** The error for a run of npm that failed, with npm's reason and without credentials. */
export function npmFailure(stderr: string, cwd: string, env: NetworkContext['env']): AddonError {
  const lines = withoutCredentials(stderr, env)
    .replaceAll(cwd, '.')
    .split(/\r?\n/)
    .map((line) => line.replace(/^npm (error|ERR!)/, '').trim())
  const code = lines.find((line) => line.startsWith('code '))?.slice('code '.length) ?? ''
  const reason = lines.filter((line) => line && !NOISE.test(line)).slice(0, MOST_LINES)
  const message = `npm failed${code && ` (${code})`}: ${reason.join('\n') || 'it gave no reason'}`
  const hint = HINTS.find(([codes]) => codes.test(code))?.[1]
  return new AddonError('E_NPM_FAILED', message, {
    hint: hint ?? 'Correct what npm reports, then try again.',
  })
}

function withoutCredentials(text: string, env: NetworkContext['env']): string {
  let clean = text
  for (const [name, value = ''] of Object.entries(env)) {
    const isSecret = /token|passw|secret|_auth$/i.test(name) && value.length >= 8
    if (isSecret) clean = clean.replaceAll(value, '***')
  }
  return clean
    .replace(/(?<=:\/\/)[^\s/]*@/g, '')
    .replace(/(https?:\/\/[^\s?]*)\?\S*/g, '$1')
    .replace(/(_authToken=|_auth=|_password=|Bearer )\S+/g, '$1***')
}
