import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Confined, confine } from './confine.js'
import type { Confinement } from './confinement.js'
import { hostFolder } from './readable.js'

export type { Confined }

/** Starts a Node script that can do what `confinement` lists, and nothing else. */
export async function launch(confinement: Confinement): Promise<Confined> {
  const host = hostFolder()
  const built = join(host, 'dist')
  const preload = pathToFileURL(join(built, 'sandbox', 'preload.js'))
  const read = [...confinement.read, join(host, 'package.json'), built]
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
