import { isStaticType } from '@addons/core/internal'
import type { AddonInfo, ConsentDetail } from '@addons/host'
import { Fragment, type ReactNode } from 'react'
import { useText } from '../ui/text.js'

interface Props {
  addon: AddonInfo
  source: string | null
  pin: string | null | undefined
  dependencies?: string[]
  details?: ConsentDetail[]
}

/** What an operator needs in order to judge an add-on. */
export function Facts({ addon, source, pin, dependencies, details }: Props): ReactNode {
  const t = useText()
  const none = t('console.addons.none')
  const permissions = Object.entries(addon.permissions ?? {})
  return (
    <dl className="addon-facts">
      <dt>{t('console.addons.id')}</dt>
      <dd>
        <code>
          {addon.id} {addon.version}
        </code>
      </dd>
      <dt>{t('console.addons.source')}</dt>
      <dd>{source ? <code>{source}</code> : t(`console.addons.origin.${addon.origin}`)}</dd>
      <dt>{t('console.addons.pin')}</dt>
      <dd>{pin ? <code>{pin}</code> : none}</dd>
      {dependencies && (
        <>
          <dt>{t('console.addons.dependencies')}</dt>
          <dd>{dependencies.length > 0 ? <code>{dependencies.join(', ')}</code> : none}</dd>
        </>
      )}
      {details?.map(({ label, text }) => (
        <Fragment key={`${label} ${text}`}>
          <dt>{label}</dt>
          <dd>
            <code>{text}</code>
          </dd>
        </Fragment>
      ))}
      <dt>{t('console.addons.rights')}</dt>
      <dd>
        {!addon.permissions &&
          t(`console.addons.rights.${isStaticType(addon.type) ? 'static' : 'full'}`)}
        {addon.permissions &&
          t(`console.addons.rights.${addon.sandboxed ? 'sandboxed' : 'declared'}`)}
        {permissions.map(([kind, values]) => (
          <p key={kind}>
            {t(`console.addons.rights.${kind}`)}: <code>{values.join(', ') || none}</code>
          </p>
        ))}
      </dd>
    </dl>
  )
}
