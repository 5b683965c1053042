import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { AddonError, messageOf } from '@addons/core/internal'

/** Makes a folder a git repository. The first commit is left to its author. */
export async function initGit(dir: string): Promise<void> {
  // Within a git hook, this would name another repository.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined }
  await promisify(execFile)('git', ['init', '--quiet', dir], { env }).catch((cause) => {
    throw new AddonError('E_WRITE_FAILED', `git init failed in ${dir}: ${messageOf(cause)}`, {
      hint: 'Check that git is installed, or leave out --git.',
      cause,
    })
  })
}
