import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import satisfies from 'semver/functions/satisfies.js'
import { packageHolder } from '../files.js'
import { hostFolder } from './readable.js'

/** The Deno that is fetched, and the oldest that is used. */
export const DENO_VERSION = '2.9.6'

/** The digest of each platform's npm tarball, as `npm view <package> dist.integrity` gives it. */
const DIGESTS: Record<string, string> = {
  'darwin-arm64':
    'sha512-V8uO1Aolrl/yvdMb5lOtgtigs8YuZBjrOrgviVMiYkQ0swymFfzkae1wZak4Xi24t7vf7d/eiMb/7ryjjVm+tg==',
  'darwin-x64':
    'sha512-tPi3CWPRdjW1MaWlvWjORE7Ass5SADdWdj1BF1Q1PEdzi+5u/mC5YhmZzniMiPr81PpaFeqjXaLAsfb8lFsZ0Q==',
  'linux-arm64-glibc':
    'sha512-poqhoH9B3nYloigEMPT5t8HY+wBeiuea1An5Q7fqgJzP0SYmWsoS/oUnWO/pEiA4ofzIBy1Elt/in58xKtxEoQ==',
  'linux-x64-glibc':
    'sha512-3md4TKLCuzsLDmfOoC5KN7NAZaxSVkMgm64vg6foD00JBADCpYS2/5QqXfzgnP5ZQz3iLP9vBQJtEgc116OAoQ==',
  'win32-arm64':
    'sha512-iHSHs89g2Uy6k0bGHmXkgzTIW8WXImYPpvqRRO/zNsK1/N79PcjvAth1TuQatuIALcLdocstPs/PAYtndbfr0A==',
  'win32-x64':
    'sha512-qRGnmVz/Ea6UWPht/S3xFRK17UZ/ls38DSVfgGB17fpASLxPkksqzWUI/BzL9YYoOknYzfc94mySGyInZu/JXw==',
}
const TARGET = `${process.platform}-${process.arch}${process.platform === 'linux' ? '-glibc' : ''}`

/** The npm package with this machine's Deno. It has no digest where Deno has no build. */
export const DENO_PACKAGE = {
  name: `@deno/${TARGET}`,
  digest: DIGESTS[TARGET],
  file: process.platform === 'win32' ? 'deno.exe' : 'deno',
}

/** Where a fetched Deno lies. */
export function fetchedDeno(cacheDir: string): string {
  return join(cacheDir, 'sandbox', `deno-${DENO_VERSION}-${TARGET}`, DENO_PACKAGE.file)
}

/** The Deno that `ADDONS_DENO` names, that the app has installed, or that was fetched. */
export function findDeno(cacheDir?: string): string | undefined {
  if (process.env.ADDONS_DENO) return resolve(process.env.ADDONS_DENO)
  return [installedDeno(), cacheDir && fetchedDeno(cacheDir)].find(
    (path) => path && existsSync(path),
  )
}

function installedDeno(): string | undefined {
  const find = (from: string, name: string): string | undefined => {
    const holder = packageHolder(from, name)
    return holder && realpathSync(join(holder, 'node_modules', name))
  }
  const wrapper = find(hostFolder(), 'deno')
  const folder = wrapper && find(wrapper, DENO_PACKAGE.name)
  if (!folder) return undefined
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return satisfies(version, `^${DENO_VERSION}`) ? join(folder, DENO_PACKAGE.file) : undefined
}
