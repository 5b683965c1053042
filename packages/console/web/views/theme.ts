/** The look of the page, as a frame takes it. */
export interface Theme {
  brightness: 'light' | 'dark'
  variables: Record<string, string>
}

const TOKENS = [
  ...['bg', 'panel', 'raised', 'border', 'control-border', 'text', 'muted', 'accent', 'on-accent'],
  ...['success', 'warning', 'danger', 'shadow', 'radius', 'font', 'mono'],
]

/** The names of protoAgent's theme fields, as `--pl-*` variables. */
const ALIASES = { 'bg-panel': 'panel', fg: 'text', 'fg-muted': 'muted', brand: 'accent' }

function currentTheme(): Theme {
  const root = document.documentElement
  const style = getComputedStyle(root)
  const named = (name: string, token: string): string[] => [
    `--${name}`,
    style.getPropertyValue(`--${token}`),
  ]
  return {
    brightness: root.dataset.brightness === 'light' ? 'light' : 'dark',
    variables: Object.fromEntries([
      ...TOKENS.flatMap((token) => [named(token, token), named(`pl-${token}`, token)]),
      ...Object.entries(ALIASES).map(([alias, token]) => named(`pl-${alias}`, token)),
    ]),
  }
}

/** Gives the theme now and whenever it changes, until `signal` aborts. */
export function followTheme(listener: (theme: Theme) => void, signal: AbortSignal): void {
  const tell = (): void => listener(currentTheme())
  const observer = new MutationObserver(tell)
  observer.observe(document.documentElement, { attributes: true })
  signal.addEventListener('abort', () => observer.disconnect())
  window.addEventListener('appearance', tell, { signal })
  tell()
}
