export function AddonsPage(): null {
  return null
}
