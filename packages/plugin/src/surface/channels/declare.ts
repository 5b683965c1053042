export type ChatAdapter = never
export function declareChannel(..._args: unknown[]): never {
  throw new Error('unwritten')
}
