import { isStaticType } from '@addons/core/internal'
import type { AddonInfo, ConsentDetail, Disclosure, ShownImplication } from '@addons/host'
import { Fragment, type ReactNode } from 'react'
import { useText } from '../ui/text.js'

interface Props extends Partial<Disclosure> {
  addon: AddonInfo
  source: string | null
  pin: string | null | undefined
  dependencies?: string[]
  details?: ConsentDetail[]
}

const KINDS = ['conversations', 'bus', 'provider', 'everything']

/** What an operator needs in order to judge an add-on. */
export function Facts(props: Props): ReactNode {
  const { addon, source, pin, dependencies, details, implies = [], newPermissions } = props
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
      {details?.map(({ label, text, isNew }) => (
        <Fragment key={`${label} ${text}`}>
          <dt>{label}</dt>
          <dd>
            <code>{text}</code>
            {isNew && <New />}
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
            {t(`console.addons.rights.${kind}`)}: {values.length === 0 && none}
            {values.map((value, index) => (
              <Fragment key={value}>
                {index > 0 && ', '}
                <span className="addon-right">
                  <code>{value}</code>
                  {newPermissions?.[kind as keyof typeof newPermissions]?.includes(value) && (
                    <New />
                  )}
                </span>{' '}
              </Fragment>
            ))}
          </p>
        ))}
        {implies.map((one) => (
          <Implied key={`${one.kind} ${one.type} ${one.name}`} {...one} />
        ))}
      </dd>
    </dl>
  )
}

function Implied({ kind, type, name, replaces, isNew }: ShownImplication): ReactNode {
  const t = useText()
  const key = replaces ? 'replaces' : KINDS.includes(kind) ? kind : 'other'
  return (
    <p>
      {t(`console.addons.implies.${key}`, { kind, type, name, replaces })}
      {isNew && <New />}
    </p>
  )
}

function New(): ReactNode {
  return (
    <>
      {' '}
      <span className="badge warning">{useText()('console.addons.implies.new')}</span>
    </>
  )
}
