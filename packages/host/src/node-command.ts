/** Matches the name of a file that Node runs. */
export const NODE_SCRIPT = /\.[cm]?js$/

/** Whether a sandbox runs a command with the host's own Node, so that it needs no `run` permission. */
export function isForNode(command: string): boolean {
  return ['node', 'npx', process.execPath].includes(command) || NODE_SCRIPT.test(command)
}
