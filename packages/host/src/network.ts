/** The addresses of outside services. */
export interface Endpoints {
  /** By default `ADDONS_GITHUB_API_URL`, else GitHub's. */
  githubApi?: string
  /** By default `ADDONS_GITHUB_ARCHIVE_URL`, else GitHub's. */
  githubArchive?: string
  /** By default `ADDONS_GITHUB_RAW_URL`, else GitHub's. */
  githubRaw?: string
  /** By default, the one that npm is set to use. */
  npmRegistry?: string
}

/** What all work on the network shares. */
export interface NetworkContext {
  endpoints: Endpoints
  /** For the variables above, and for the git and npm that are run. */
  env: Readonly<Record<string, string | undefined>>
  /** How long a transfer may make no progress. */
  stallMs: number
  signal?: AbortSignal
  /** Counts bytes. */
  onProgress?(done: number, total?: number): void
}

/** What a host is told of the network. */
export interface NetworkOptions {
  endpoints?: Endpoints
  env?: NetworkContext['env']
  timeouts?: { download?: number }
}

const STALL_MS = 30_000

/** How a host reaches the network: by its options, else the environment, else the defaults. */
export function networkContext(
  options: NetworkOptions,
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
