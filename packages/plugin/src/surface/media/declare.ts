export type MediaRef = never
export function saveMedia(..._args: unknown[]): never {
  throw new Error('unwritten')
}
