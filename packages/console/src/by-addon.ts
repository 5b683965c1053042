/** Groups items by the add-on that each is from, in their order. */
export function byAddon<Item extends { addon: string }>(items: Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const group = groups.get(item.addon) ?? []
    group.push(item)
    groups.set(item.addon, group)
  }
  return groups
}
