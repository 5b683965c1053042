import {
  assertKnownFields,
  declarationError,
  isRecord,
  type OptionHandle,
  optionPlaceholder,
} from '@addons/core/internal'

/** Text, an option, or parts to join, as in `['Bearer ', this.token]`. */
export type McpValue = string | OptionHandle | readonly (string | OptionHandle)[]

/** What `addMcpServer` takes: a program that speaks MCP over stdio, or a URL. */
export type McpServerDefinition =
  | { command: string; args?: readonly string[]; env?: Record<string, McpValue>; cwd?: string }
  | { url: string; headers?: Record<string, McpValue> }

/** A server as plain data. An option becomes a placeholder, so that no value is ever recorded. */
export function mcpServerData(name: string, definition: McpServerDefinition): object {
  if (typeof name !== 'string' || name.trim() === '' || !isRecord(definition as unknown)) {
    throw declarationError(
      'An MCP server needs a name and a definition',
      "Write addMcpServer('files', { command, args }).",
    )
  }
  const what = `MCP server "${name}"`
  if ('url' in definition) {
    assertKnownFields(what, definition, ['url', 'headers'])
    return { name, server: { ...definition, headers: templates(what, definition.headers) } }
  }
  assertKnownFields(what, definition, ['command', 'args', 'env', 'cwd'])
  return { name, server: { ...definition, env: templates(what, definition.env) } }
}

function templates(what: string, values: Record<string, McpValue> = {}): Record<string, string> {
  const text = (key: string, part: string | OptionHandle | undefined): string => {
    if (typeof part === 'string') return part
    if (typeof part?.name === 'string') return optionPlaceholder(part.name)
    throw declarationError(
      `${what} has a wrong ${key}`,
      'Make it text, or what addOption returned.',
    )
  }
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      [value]
        .flat()
        .map((part) => text(key, part))
        .join(''),
    ]),
  )
}
