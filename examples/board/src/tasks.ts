import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Task {
  id: string
  title: string
  done: boolean
}

export function readTasks(dir: string): Task[] {
  const file = join(dir, 'tasks.json')
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : []
}

/** Replaces the file in one step, so that a crash cannot leave half of it. */
export function writeTasks(dir: string, tasks: Task[]): void {
  const draft = join(dir, `tasks.${process.pid}.tmp`)
  writeFileSync(draft, JSON.stringify(tasks))
  renameSync(draft, join(dir, 'tasks.json'))
}
