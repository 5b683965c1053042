// Archives made by the programs that people use, and a server for them.
import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { tempDir } from './files.js'

const runs = (program: string, flag: string) => spawnSync(program, [flag]).status === 0

export const hasArchivers =
  runs('zip', '-v') && runs('python3', '--version') && runs('git', '--version')

export interface Entry {
  name: string
  text?: string
  /** In place of `text`, this many MiB of zeros. */
  mebibytes?: number
  /** With its type bits. Without a mode, the entry is as Windows writes it. */
  mode?: number
  /** Writes the name in this encoding, without the UTF-8 flag. */
  encoding?: string
  /** The size that the index claims. */
  claims?: number
}

const WRITE_ZIP = `
import json, sys, zipfile
class Info(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        if self.encoding: return self.filename.encode(self.encoding), self.flag_bits
        return super()._encodeFilenameFlags()
with zipfile.ZipFile(sys.argv[1], 'w') as archive:
    for entry in json.load(sys.stdin.buffer):
        info = Info(entry['name'])
        info.filename, info.encoding = entry['name'], entry.get('encoding')
        info.compress_type = zipfile.ZIP_DEFLATED
        with archive.open(info, 'w') as file:
            file.write(entry.get('text', '').encode())
            for _ in range(entry.get('mebibytes', 0)): file.write(bytes(1 << 20))
        info.create_system = 3 if 'mode' in entry else 0
        info.external_attr = entry.get('mode', 0) << 16
        info.file_size = entry.get('claims', info.file_size)
`

/** A ZIP of exactly these entries, however wrong, written by Python. */
export function zipOf(entries: Entry[]) {
  const file = join(tempDir(), 'made.zip')
  execFileSync('python3', ['-W', 'ignore', '-c', WRITE_ZIP, file], {
    input: JSON.stringify(entries),
  })
  return file
}

/** Entries for `files`, with their names after `prefix`. */
export function entriesOf(files: Record<string, string>, prefix = ''): Entry[] {
  return Object.entries(files).map(([name, text]) => ({ name: prefix + name, text }))
}

/** `zip -r` of what is in `dir`. */
export function infoZip(dir: string, ...flags: string[]) {
  const file = join(tempDir(), 'made.zip')
  execFileSync('zip', ['-qry', ...flags, file, '.'], { cwd: dir })
  return file
}

/** `python3 -m zipfile` of `dir`, which it wraps in a folder. */
export function pythonZip(dir: string) {
  const file = join(tempDir(), 'made.zip')
  execFileSync('python3', ['-m', 'zipfile', '-c', file, dir])
  return file
}

/** `git archive` of a tag of `dir`, wrapped as GitHub wraps it. */
export function gitArchive(dir: string) {
  const scratch = tempDir({ config: '[user]\nname = Tests\nemail = tests@example.com\n' })
  const env = {
    ...process.env,
    GIT_DIR: join(scratch, 'git'),
    GIT_WORK_TREE: dir,
    GIT_CONFIG_GLOBAL: join(scratch, 'config'),
    GIT_CONFIG_NOSYSTEM: '1',
  }
  const git = (...args: string[]) => execFileSync('git', args, { cwd: dir, env, stdio: 'pipe' })
  git('init')
  git('add', '.')
  git('commit', '-m', 'Release')
  git('tag', 'v1')
  git('archive', '--prefix=sample-1/', '-o', join(scratch, 'made.zip'), 'v1')
  return join(scratch, 'made.zip')
}

/** Serves on loopback until the running test ends, and gives the origin. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}
