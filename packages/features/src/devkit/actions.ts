import { AddonError, type CommandData, messageOf } from '@addons/core/internal'
import type { Host } from '@addons/host'
import type { Folder } from './folder.js'
import { recordsOf } from './records.js'
import type { CodingAgent, DevkitOptions } from './types.js'

/** Every argument that some command has. */
export type Arguments = Record<'id' | 'path' | 'content' | 'task', string> & {
  type?: string
  github?: string
  offset?: number
}

interface Job {
  host: Host
  options: DevkitOptions
  folder: Folder
  signal: AbortSignal
}

/** A command. Its arguments, beside `id`, are given as names with descriptions. */
export interface Action extends Pick<CommandData, 'name' | 'description' | 'effect'> {
  required?: Record<string, string>
  optional?: Record<string, string>
  /** How long it may take, beside the time for tests. */
  seconds?: number
  needsAgent?: boolean
  run(args: Arguments, job: Job): Promise<string>
}

const PAGE = 8000
const PATH = { path: "Relative to the add-on's folder, as in src/index.ts" }

export const ACTIONS: Action[] = [
  {
    name: 'devkit_scaffold',
    description:
      'Start a new add-on, to give yourself a new ability. It makes a working example with a test. Read it, rewrite it, then use devkit_test and devkit_enable.',
    effect: 'write',
    optional: { type: 'By default "plugin", which has commands' },
    async run({ type }, { options, folder }) {
      await options.scaffold(folder.dir, { type })
      return `Made ${folder.id}, with these files:\n${await listing(folder)}`
    },
  },
  {
    name: 'devkit_list_files',
    description: 'List the files of an add-on that you are building.',
    effect: 'read',
    run: (_, { folder }) => listing(folder),
  },
  {
    name: 'devkit_read_file',
    description: 'Read a file of an add-on that you are building. A long one comes in pages.',
    effect: 'read',
    required: PATH,
    optional: { offset: 'The character to start from' },
    async run({ path, offset = 0 }, { folder }) {
      const text = await folder.read(path)
      const full = offset + PAGE
      const end = (text.codePointAt(full - 1) ?? 0) > 0xffff ? full - 1 : full
      const more = end < text.length ? `\n[More follows: read on with offset ${end}]` : ''
      return text.slice(offset, end) + more
    },
  },
  {
    name: 'devkit_write_file',
    description:
      "Create or replace a file of an add-on that you are building. Code can import its own files, Node's modules, zod and @addons/*.",
    effect: 'write',
    required: { ...PATH, content: 'The whole new text' },
    async run({ path, content }, { folder }) {
      await folder.write(path, content)
      return `Wrote ${path}.`
    },
  },
  {
    name: 'devkit_delete_file',
    description: 'Delete a file of an add-on that you are building.',
    effect: 'write',
    required: PATH,
    async run({ path }, { folder }) {
      await folder.remove(path)
      return `Deleted ${path}.`
    },
  },
  {
    name: 'devkit_test',
    description: "Run an add-on's *.test.ts files, on a copy and with no network.",
    effect: 'write',
    seconds: 60,
    run: (_, job) => test(job),
  },
  {
    name: 'devkit_enable',
    description:
      'Put an add-on to work in a sandbox, so that you can call its commands in your next step. Only the operator can grant the "permissions" in its manifest.',
    effect: 'write',
    seconds: 60,
    run: (_, job) => enable(job),
  },
  {
    name: 'devkit_reload',
    description: "Put an enabled add-on's edits to work. If they fail to load, the old code stays.",
    effect: 'write',
    seconds: 60,
    run: (_, job) => reload(job),
  },
  {
    name: 'devkit_develop',
    description:
      'Hand a larger job on a scaffolded add-on to a coding agent. The add-on is then tested and, if it passes and is enabled, reloaded.',
    effect: 'destructive',
    required: { task: 'What to build, in full: the agent knows nothing of this conversation' },
    seconds: 900,
    needsAgent: true,
    async run({ task }, job) {
      const { develop } = await import('./develop.js')
      const report = [await develop(job.options.agent as CodingAgent, job.folder, task, job.signal)]
      try {
        report.push(await test(job))
        report.push(await reload(job))
      } catch (error) {
        report.push(messageOf(error))
      }
      return report.join('\n\n')
    },
  },
  {
    name: 'devkit_register_project',
    description: 'Register an add-on as a project, for the operator to take further.',
    effect: 'write',
    optional: { github: 'Its repository, as owner/name' },
    async run({ github }, { host, folder }) {
      if (github !== undefined && !/^[\w-]{1,39}\/[\w.-]{1,100}$/.test(github)) {
        throw new AddonError('E_ARGUMENTS_INVALID', 'github does not name a repository', {
          hint: 'Write it as owner/name.',
        })
      }
      const { id } = folder
      await folder.list()
      await recordsOf(host).update(({ projects }) => {
        projects[id] = { ...projects[id], id, ...(github && { github }) }
      })
      return `Registered ${id} as a project.`
    },
  },
]

async function listing(folder: Folder): Promise<string> {
  return [...(await folder.list())].map(([path, size]) => `${path} (${size} bytes)`).join('\n')
}

async function test({ folder, options, signal }: Job): Promise<string> {
  return (await import('./test.js')).test(folder, options.testSeconds ?? 180, signal)
}

async function enable({ host, folder, signal }: Job): Promise<string> {
  return (await import('./enable.js')).enable(host, folder, signal)
}

async function reload(job: Job): Promise<string> {
  const { id } = job.folder
  if (job.host.list().some((addon) => addon.id === id && addon.enabled)) return enable(job)
  return `${id} is not enabled, so nothing was reloaded. Use devkit_enable.`
}
