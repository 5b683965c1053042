export type ChatCommandDefinition = never
export function declareChatCommand(..._args: unknown[]): never {
  throw new Error('unwritten')
}
