import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { MANIFEST_FILE, MOST_BYTES, PLUGIN_FILE } from './manifest-file.js'

/** Whether `dir` is an Agent Plugins package, which `plugin.json` describes in a manifest's place. */
export function isAgentPlugin(dir: string, listed?: readonly string[]): boolean {
  const mentions = (name: string, text: string): boolean => {
    const stats = statSync(join(dir, name))
    return (
      stats.isFile() && stats.size <= MOST_BYTES && readFileSync(join(dir, name)).includes(text)
    )
  }
  try {
    const names = listed ?? readdirSync(dir)
    if (!names.includes(PLUGIN_FILE)) return false
    if (!names.includes(MANIFEST_FILE)) return true
    // Either name may be another tool's: MCP bundles and web apps have a manifest.json too.
    return mentions(PLUGIN_FILE, 'agent-plugins.org') && !mentions(MANIFEST_FILE, 'min_app_version')
  } catch {
    // Reading the manifest reports what is wrong with the folder.
    return false
  }
}
