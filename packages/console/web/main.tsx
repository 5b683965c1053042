import './ui/tokens.css'
import './ui/ui.css'
import './shell/shell.css'
import { QueryClientProvider } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import { Router } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { AppearanceProvider } from './appearance/appearance.js'
import { queries } from './server/queries.js'
import { Shell } from './shell/shell.js'

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <Router hook={useHashLocation}>
      <AppearanceProvider>
        <Shell />
      </AppearanceProvider>
    </Router>
  </QueryClientProvider>,
)
