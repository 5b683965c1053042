/** The time limit of a command that runs subagents. Their requests and calls have their own. */
export const DELEGATED_SECONDS = 24 * 60 * 60
