import { isRecord, type ToolCall } from '@addons/core/internal'

/** A call's arguments as an object, or undefined if the model wrote something else. */
export function inputOf(call: ToolCall): Record<string, unknown> | undefined {
  try {
    const input: unknown = JSON.parse(call.arguments.trim() || '{}')
    return isRecord(input) ? input : undefined
  } catch {
    return undefined
  }
}
