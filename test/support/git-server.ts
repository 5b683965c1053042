import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { type Files, tempDir, writeFiles } from './files.js'

export const hasGit = spawnSync('git', ['--version']).status === 0

/** An environment in which git has the settings in `config`, and none of this machine's. */
export function gitEnv(config = ''): Record<string, string | undefined> {
  const home = tempDir({ '.gitconfig': config })
  const { PATH, SystemRoot } = process.env
  return { PATH, SystemRoot, HOME: home, GIT_CONFIG_NOSYSTEM: '1' }
}

export type GitRepository = ReturnType<typeof gitRepository>

/** A real repository, with `files` committed on `main`. */
export function gitRepository(files: Files, ...initOptions: string[]) {
  const dir = tempDir()
  const env = gitEnv('[user]\nname = Tests\nemail = tests@example.com\n')
  const run = (args: string[], input?: string) =>
    execFileSync('git', args, { cwd: dir, env, input, stdio: 'pipe', maxBuffer: 2 ** 28 })
  const git = (...args: string[]) => run(args).toString().trim()
  const commitIndex = () => {
    git('commit', '--allow-empty', '-m', 'Change')
    return git('rev-parse', 'HEAD')
  }
  /** Commits `files` over those that are there, and gives the commit. */
  const commit = (files: Files) => {
    writeFiles(dir, files)
    git('add', '--all', '--force')
    return commitIndex()
  }
  /** Commits what not every disk can hold, each as its mode, path and content. */
  const commitEntries = (entries: [mode: string, path: string, content: string][]) => {
    const ids = new Map<string, string>()
    const lines = entries.map(([mode, path, content]) => {
      if (!ids.has(content)) {
        ids.set(content, run(['hash-object', '-w', '--stdin'], content).toString().trim())
      }
      return `${mode} ${mode === '160000' ? first : ids.get(content)}\t${path}\n`
    })
    run(['-c', 'core.ignoreCase=false', 'update-index', '--index-info'], lines.join(''))
    return commitIndex()
  }
  git('init', '--initial-branch=main', ...initOptions)
  const first = commit(files)
  return { dir, url: pathToFileURL(dir).href, first, run, git, commit, commitEntries }
}

/** A server on loopback that stops when the running test ends. */
export async function loopback(listener: RequestListener) {
  const requests: IncomingMessage[] = []
  const server = createServer((request, response) => {
    requests.push(request)
    listener(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
  })
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests }
}

export interface GitServerOptions {
  /** As `user:password`. */
  login?: string
  /** Speak the old protocol, which refuses a commit that no name points to. */
  old?: boolean
  /** Serve plain files, which rules out a shallow fetch. */
  dumb?: boolean
}

/** Serves a repository with the real `git http-backend`, at `url` with or without its `.git`. */
export async function gitServer(repository: GitRepository, options: GitServerOptions = {}) {
  const env = gitEnv()
  const server = await loopback(async (request, response) => {
    const basic = `Basic ${Buffer.from(options.login ?? '').toString('base64')}`
    if (options.login && request.headers.authorization !== basic) {
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end()
    }
    const { pathname, search } = new URL(request.url ?? '', 'http://localhost')
    const route = /^\/addon(?:\.git)?(\/.+)/.exec(pathname)?.[1]
    if (route === undefined) return response.writeHead(404).end()
    const backend = spawn('git', ['http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        ...env,
        GIT_PROJECT_ROOT: join(repository.dir, '.git'),
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: options.old ? '' : String(request.headers['git-protocol'] ?? ''),
        PATH_INFO: route,
        QUERY_STRING: options.dumb ? '' : search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    })
    request.pipe(backend.stdin).on('error', () => {})
    const answer = await buffer(backend.stdout)
    const end = answer.indexOf('\r\n\r\n')
    const lines = answer.subarray(0, end).toString().split('\r\n')
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')))
    response.writeHead(Number.parseInt(Status, 10), headers).end(answer.subarray(end + 4))
  })
  return { ...server, url: `${server.origin}/addon.git` }
}

export interface GitHubOptions {
  /** Makes every repository private. */
  token?: string
  rateLimited?: boolean
}

/** Stands in for GitHub's API and archive hosts, over real repositories named `owner/name`. */
export async function gitHubServer(
  repositories: Record<string, GitRepository>,
  { token, rateLimited }: GitHubOptions = {},
) {
  const commitOf = (repository: GitRepository, ref: string) => {
    try {
      return repository.git('rev-parse', '--verify', `${ref}^{commit}`)
    } catch {
      return undefined
    }
  }
  const parse = (request: IncomingMessage) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost')
    const [owner, name, route, ...rest] = pathname.replace(/^\/(repos\/)?/, '').split('/')
    const ref = decodeURIComponent(rest.join('/'))
    return { repository: repositories[`${owner}/${name}`], owner, name, route, ref, searchParams }
  }
  const archive = await loopback((request, response) => {
    const { repository, name, route, ref, searchParams } = parse(request)
    const commit = repository && route === 'zip' && commitOf(repository, ref)
    if (!commit || (token && !searchParams.has('token'))) return response.writeHead(404).end()
    response.end(repository.run(['archive', '--format=zip', `--prefix=${name}-${ref}/`, commit]))
  })
  const api = await loopback((request, response) => {
    const { repository, owner, name, route, ref, searchParams } = parse(request)
    const { authorization } = request.headers
    if (rateLimited) return response.writeHead(403, { 'x-ratelimit-remaining': '0' }).end()
    if (token && authorization && authorization !== `Bearer ${token}`) {
      return response.writeHead(401).end()
    }
    if (!repository || (token && !authorization)) return response.writeHead(404).end()
    if (route === 'zipball') {
      const location = `${archive.origin}/${owner}/${name}/zip/${ref}?token=brief`
      return response.writeHead(302, { location }).end()
    }
    if (route === 'commits') {
      const commit = commitOf(repository, ref)
      return response.writeHead(commit ? 200 : 422).end(commit)
    }
    if (route !== 'branches' && route !== 'tags') return response.writeHead(404).end()
    const format = '--format=%(refname:strip=2) %(*objectname) %(objectname)'
    const prefix = route === 'tags' ? 'refs/tags' : 'refs/heads'
    const lines = repository.git('for-each-ref', format, prefix).split('\n').filter(Boolean)
    const size = Number(searchParams.get('per_page') ?? 30)
    const start = (Number(searchParams.get('page') ?? 1) - 1) * size
    const items = lines.slice(start, start + size).map((line) => line.split(/ +/))
    response.end(JSON.stringify(items.map(([name, sha]) => ({ name, commit: { sha } }))))
  })
  const endpoints = {
    githubApi: api.origin,
    githubArchive: archive.origin,
    githubRaw: archive.origin,
  }
  /** The same endpoints, for a command that is run. */
  const env = {
    ADDONS_GITHUB_API_URL: endpoints.githubApi,
    ADDONS_GITHUB_ARCHIVE_URL: endpoints.githubArchive,
    ADDONS_GITHUB_RAW_URL: endpoints.githubRaw,
  }
  return { endpoints, env, api, archive }
}
