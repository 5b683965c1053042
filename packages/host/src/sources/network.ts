import type { HostOptions } from '../options.js'
import type { NetworkContext } from './source.js'

const STALL_MS = 30_000

/** How a host reaches the network: by its options, else the environment, else the defaults. */
export function networkContext(
  options: Pick<HostOptions, 'endpoints' | 'env' | 'timeouts'>,
  { signal, onProgress }: Pick<NetworkContext, 'signal' | 'onProgress'> = {},
): NetworkContext {
  const { endpoints = {}, env = process.env, timeouts } = options
  const address = (given: string | undefined, variable: string, usual: string): string =>
    (given || env[variable] || usual).replace(/\/+$/, '')
  return {
    endpoints: {
      githubApi: address(endpoints.githubApi, 'ADDONS_GITHUB_API_URL', 'https://api.github.com'),
      githubArchive: address(
        endpoints.githubArchive,
        'ADDONS_GITHUB_ARCHIVE_URL',
        'https://codeload.github.com',
      ),
      githubRaw: address(
        endpoints.githubRaw,
        'ADDONS_GITHUB_RAW_URL',
        'https://raw.githubusercontent.com',
      ),
      npmRegistry: endpoints.npmRegistry,
    },
    env,
    stallMs: timeouts?.download ?? STALL_MS,
    signal,
    onProgress,
  }
}
