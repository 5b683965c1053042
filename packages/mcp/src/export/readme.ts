import { resolveText } from '@addons/core'
import type { Manifest } from '@addons/core/manifest'
import { APP_VARIABLES, SERVER_FILE } from './layout.js'
import type { Variable } from './variables.js'

/** The package's README, which is where its variables are documented. */
export function readme(manifest: Manifest, tools: string[], variables: Variable[]): string {
  const { name, description, entrypoint } = manifest
  const lines = [`# ${plain(resolveText(name, 'en'))}`, '', plain(resolveText(description, 'en'))]
  if (entrypoint.length > 0) {
    lines.push(
      '',
      `This Agent Plugins package needs only Node 20.19 or later. In an MCP client that cannot install one, run \`node <this folder>/${SERVER_FILE}\` with \`PLUGIN_DATA\` set to a folder for its data.`,
      '',
      `Tools: ${tools.map((tool) => `\`${tool}\``).join(', ') || 'none'}.`,
      '',
      '## Environment variables',
      '',
      'Set them where the client starts the server. Keep secrets out of `mcp.json`.',
      '',
      '| Variable | Value | Sets |',
      '| --- | --- | --- |',
      ...variables.map(row),
      `| \`${APP_VARIABLES.command_timeout}\` | number | The seconds that a call may take |`,
      `| \`${APP_VARIABLES.max_result_chars}\` | number | The length at which a result is cut |`,
    )
  }
  return `${lines.join('\n')}\n`
}

function row(variable: Variable): string {
  const { name, type, choices, required, secret, description } = variable
  const facts = [
    choices.join(' / ') || (type === 'cmd' || type === 'bool' ? 'true / false' : type),
    required && 'required',
    secret && 'secret',
    variable.default !== undefined && `by default ${variable.default}`,
  ]
  return `| \`${name}\` | ${plain(facts.filter(Boolean).join(', '))} | ${plain(description)} |`
}

function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\|<[`*]/g, '\\$&')
}
