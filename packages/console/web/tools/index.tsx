export function ToolRail(): null {
  return null
}
export function ToolWorkspace(): null {
  return null
}
