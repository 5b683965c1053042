export type SubagentDefinition = never
export function declareSubagent(..._args: unknown[]): never {
  throw new Error('unwritten')
}
