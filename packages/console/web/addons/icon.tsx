import type { ReactNode } from 'react'
import type { Icon } from '../../src/api/addons.js'
import { useApi } from '../server/queries.js'
import { NamedIcon } from '../views/icon.js'
import { TypeIcon } from './type.js'

/** The add-on's own icon, else its type's. In an `img`, an SVG runs and fetches nothing. */
export function AddonIcon({
  addon,
}: {
  addon: { id: string; type: string; icon?: Icon }
}): ReactNode {
  const { id, type, icon } = addon
  const { data } = useApi<{ src: string }>(
    icon && 'file' in icon ? `addons/${encodeURIComponent(id)}/icon` : undefined,
  )
  const own =
    icon && 'name' in icon ? <NamedIcon name={icon.name} /> : data && <img src={data.src} alt="" />
  return own ? <span className="addon-icon">{own}</span> : <TypeIcon type={type} />
}
