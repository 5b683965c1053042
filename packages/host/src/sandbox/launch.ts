import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { hostRequire } from '../loading/host-require.js'
import { type Confined, confine } from './confine.js'
import type { Confinement } from './confinement.js'

export type { Confined }

/** Starts a Node script that can do what `confinement` lists, and nothing else. */
export async function launch(confinement: Confinement): Promise<Confined> {
  const packageJson = hostRequire().resolve('@addons/host/package.json')
  const built = join(dirname(packageJson), 'dist')
  const preload = pathToFileURL(join(built, 'sandbox', 'preload.js'))
  const read = [...confinement.read, packageJson, built]
  const { net } = confinement
  const proxy = net.length > 0 ? await (await import('./proxy.js')).startProxy(net) : undefined
  try {
    const confined = await confine(
      { ...confinement, read },
      { flags: [`--import=${preload}`], proxy },
    )
    confined.child.once('exit', () => proxy?.close())
    return confined
  } catch (error) {
    proxy?.close()
    throw error
  }
}
