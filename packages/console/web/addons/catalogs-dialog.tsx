import type { CatalogConfig, CatalogInfo } from '@addons/host'
import { useMutation } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import { api } from '../server/api.js'
import { Dialog } from '../ui/dialog.js'
import { IconButton } from '../ui/icon-button.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Check } from './check.js'

export function CatalogsDialog({
  catalogs,
  onClose,
}: {
  catalogs: CatalogInfo[]
  onClose(): void
}): ReactNode {
  const t = useText()
  const [location, setLocation] = useState('')
  const [trusted, setTrusted] = useState(false)
  const change = useMutation({
    mutationFn: ([method, catalog]: [string, CatalogConfig]) =>
      api.json(method, 'addons/catalogs', catalog),
  })
  function add(event: FormEvent): void {
    event.preventDefault()
    change.mutate(['POST', { location, trusted }], { onSuccess: onClose })
  }
  return (
    <Dialog title={t('console.addons.catalogs')} onClose={onClose}>
      {catalogs.length > 0 && (
        <ul className="list">
          {catalogs.map(({ location, trusted, origin }) => (
            <li key={`${origin} ${location}`} className="row">
              <code className="grow addon-wrap">{location}</code>
              {trusted && <span className="badge success">{t('console.addons.trusted')}</span>}
              {origin === 'operator' && (
                <IconButton
                  label={t('console.addons.remove.named', { name: location })}
                  onClick={() => change.mutate(['DELETE', { location }])}
                >
                  <Trash2 />
                </IconButton>
              )}
            </li>
          ))}
        </ul>
      )}
      <form className="stack" onSubmit={add}>
        <label className="addon-field">
          {t('console.addons.catalogs.location')}
          <input
            required
            pattern=".*\S.*"
            spellCheck={false}
            value={location}
            onChange={(event) => setLocation(event.target.value)}
          />
        </label>
        <Check label={t('console.addons.catalogs.trust')} checked={trusted} onChange={setTrusted} />
        <ErrorNotice error={change.error} />
        <button type="submit" className="button primary" disabled={change.isPending}>
          {t('console.addons.catalogs.submit')}
        </button>
      </form>
    </Dialog>
  )
}
