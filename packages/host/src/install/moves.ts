import { mkdir, rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { exists } from './files.js'

/** A rename, with both paths relative to the `addons` folder. */
export type Move = [from: string, to: string]

/** Windows refuses a rename while a virus scanner or an indexer has a file open. */
const PAUSES_MS = process.platform === 'win32' ? [20, 50, 100, 250, 500, 1000, 2000] : []

/**
 * Makes the moves that are not yet made, in order. Each target is free when its turn comes and is
 * filled again if a later move empties it, so a target that exists marks a move as made.
 */
export async function makeMoves(root: string, moves: readonly Move[]): Promise<void> {
  for (const [from, to] of moves) {
    if (exists(join(root, from)) && !exists(join(root, to))) {
      await move(join(root, from), join(root, to))
    }
  }
}

/** Takes back whichever of the moves were made. */
export function undoMoves(root: string, moves: readonly Move[]): Promise<void> {
  return makeMoves(root, moves.map(([from, to]): Move => [to, from]).reverse())
}

async function move(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true })
  for (const pause of PAUSES_MS) {
    try {
      return await rename(from, to)
    } catch {
      await sleep(pause)
    }
  }
  await rename(from, to)
}
