export type Verifier = never
export type WatchHooks = never
export function declareVerifier(..._args: unknown[]): never {
  throw new Error('unwritten')
}
export function declareWatchHook(..._args: unknown[]): never {
  throw new Error('unwritten')
}
