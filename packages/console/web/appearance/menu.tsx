export function AppearanceMenu(): null {
  return null
}
