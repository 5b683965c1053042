import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { exists } from '../files.js'
import { renamePatiently } from '../storage/write-atomic.js'

/** A rename, with both paths relative to the `addons` folder. */
export type Move = [from: string, to: string]

/**
 * Makes the moves that are not yet made, in order. Each target is free when its turn comes and is
 * filled again if a later move empties it, so a target that exists marks a move as made.
 */
export async function makeMoves(root: string, moves: readonly Move[]): Promise<void> {
  for (const [from, to] of moves) {
    if (exists(join(root, from)) && !exists(join(root, to))) {
      await mkdir(dirname(join(root, to)), { recursive: true })
      await renamePatiently(join(root, from), join(root, to))
    }
  }
}

/** Takes back whichever of the moves were made. */
export function undoMoves(root: string, moves: readonly Move[]): Promise<void> {
  return makeMoves(root, moves.map(([from, to]): Move => [to, from]).reverse())
}
