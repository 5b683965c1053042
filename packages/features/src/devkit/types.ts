import type { MaybePromise } from '@addons/core/internal'

/** A program that speaks the Agent Client Protocol on its standard input and output. */
export interface CodingAgent {
  /** The program, which is run with no shell. */
  command: string
  /** Its arguments. It starts in the workspace, so make any path absolute. */
  args?: string[]
}

/** How to set up the devkit. */
export interface DevkitOptions {
  /** The devkit's own folder, with a folder for each add-on that it builds. */
  workspace: string
  /** Fills a new folder with a working add-on: `scaffold` of `@addons/create`. */
  scaffold(dir: string, options: { type?: string }): Promise<unknown>
  /** Without one, `devkit_develop` is not offered. */
  agent?: CodingAgent
  /** How long an add-on's tests may take. By default, 180. */
  testSeconds?: number
  /** Runs before each command, and throws to refuse it. */
  guard?(): MaybePromise<void>
}
