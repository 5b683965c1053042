export default function CommandsPage(): null {
  return null
}
