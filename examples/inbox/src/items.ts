import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Item {
  id: string
  text: string
  received: number
  overdue?: boolean
  /** Where it was filed. An item with none is open. */
  folder?: string
}

/** The items that are not filed yet, oldest first. */
export function openItems(dir: string): Item[] {
  return readdirSync(dir)
    .filter((name) => name.endsWith('.json'))
    .map((name): Item => JSON.parse(readFileSync(join(dir, name), 'utf8')))
    .filter(({ folder }) => !folder)
    .sort((one, other) => one.received - other.received)
}

/** A file for each, replaced whole, so that `addons call` can add one while `addons serve` reads. */
export function save(dir: string, item: Item): Item {
  const draft = join(dir, `${item.id}.${process.pid}.tmp`)
  writeFileSync(draft, JSON.stringify(item))
  renameSync(draft, join(dir, `${item.id}.json`))
  return item
}
