import './files.css'
import { useMutation } from '@tanstack/react-query'
import { Download, FileQuestion, X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import type { FilePreview } from '../../src/api/files.js'
import { api } from '../server/api.js'
import { download } from '../server/download.js'
import { IconButton } from '../ui/icon-button.js'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { ViewFrame } from '../views/frame.js'
import { release } from '../views/holds.js'

interface Props {
  /** Relative to the folder that Files shows. */
  path: string
  onClose(): void
}

const UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte', 'terabyte']

/** The preview of one file, with a way to download it. */
export function FilePreviewPane(props: Props): ReactNode {
  return <OneFile key={props.path} {...props} />
}

function OneFile({ path, onClose }: Props): ReactNode {
  const t = useText()
  const name = path.slice(path.lastIndexOf('/') + 1)
  const title = t('console.files.preview', { name })
  const { preview, error, reopen } = usePreview(path)
  const save = useMutation({
    mutationFn: () => download(`files/download?${new URLSearchParams({ path })}`, name),
  })
  const saving = { disabled: save.isPending, onClick: () => save.mutate() }
  const wideButton = (
    <button type="button" className="button" {...saving}>
      <Download /> {t('console.files.download')}
    </button>
  )
  return (
    <section className="file-preview" aria-label={title}>
      <header>
        <h2 className="grow truncate" title={path}>
          {name}
        </h2>
        {preview && <span className="muted">{sizeText(preview.size)}</span>}
        {preview?.view && (
          <IconButton label={t('console.files.download')} {...saving}>
            <Download />
          </IconButton>
        )}
        <IconButton label={t('console.close')} onClick={onClose}>
          <X />
        </IconButton>
      </header>
      <ErrorNotice error={error ?? save.error} />
      {preview?.errors.map((failure) => (
        <ErrorNotice key={`${failure.addon} ${failure.message}`} error={failure} />
      ))}
      {!preview && !error && <Loading />}
      {preview?.view && <ViewFrame view={preview.view} title={title} onStale={reopen} />}
      {preview &&
        !preview.view &&
        (preview.errors.length > 0 ? (
          wideButton
        ) : (
          <Empty icon={<FileQuestion />} title={t('console.files.none')}>
            <p>{t('console.files.none.hint')}</p>
            {wideButton}
          </Empty>
        ))}
    </section>
  )
}

/** Each request makes a view, so this is no query: those are cached, and read again at any change. */
function usePreview(path: string): { preview?: FilePreview; error?: Error; reopen(): void } {
  const [state, setState] = useState<{ preview?: FilePreview; error?: Error }>({})
  const [request, setRequest] = useState({ path })
  useEffect(() => {
    let wanted = true
    api.json<FilePreview>('POST', 'files/preview', request).then(
      (preview) => (wanted ? setState({ preview }) : preview.view && release(preview.view.key)),
      (error: Error) => wanted && setState({ error }),
    )
    return () => {
      wanted = false
    }
  }, [request])
  return { ...state, reopen: () => setRequest({ path }) }
}

function sizeText(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), UNITS.length - 1)
  return (bytes / 1000 ** power).toLocaleString(document.documentElement.lang || undefined, {
    style: 'unit',
    unit: UNITS[power],
    unitDisplay: power === 0 ? 'long' : 'short',
    maximumFractionDigits: 1,
  })
}
