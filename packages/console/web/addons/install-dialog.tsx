import { FileArchive } from 'lucide-react'
import { type FormEvent, type ReactNode, useId, useRef, useState } from 'react'
import { Dialog } from '../ui/dialog.js'
import { useText } from '../ui/text.js'
import { Check } from './check.js'
import { type InstallChoices, installJob } from './jobs.js'
import type { Job } from './use-change.js'
import { useDrop } from './use-drop.js'

const FIELDS = ['ref', 'path', 'sha256'] as const
const FLAGS = ['link', 'force', 'trust'] as const

/** Asks what to install. It stays open beneath the job, so that a slip can be corrected. */
export function InstallDialog({
  start,
  onClose,
}: {
  start(job: Job): void
  onClose(): void
}): ReactNode {
  const t = useText()
  const form = useId()
  const picker = useRef<HTMLInputElement>(null)
  const [source, setSource] = useState('')
  const [choices, setChoices] = useState<InstallChoices>({ enable: true })
  const choose = (change: InstallChoices): void => setChoices({ ...choices, ...change })
  const dragging = useDrop(install)

  function install(from: string | File): void {
    const given = Object.entries(choices).filter(([, value]) => String(value).trim() !== '')
    const job = installJob(t, from, Object.fromEntries(given))
    start({
      ...job,
      onDone(result) {
        job.onDone?.(result)
        onClose()
      },
    })
  }
  function submit(event: FormEvent): void {
    event.preventDefault()
    install(source)
  }

  const actions = (
    <button type="submit" form={form} className="button primary" disabled={!source.trim()}>
      {t('console.addons.install')}
    </button>
  )
  return (
    <Dialog title={t('console.addons.install.title')} onClose={onClose} actions={actions}>
      <form id={form} className="stack" onSubmit={submit}>
        <label className="addon-field">
          {t('console.addons.source')}
          <input
            placeholder="github:ada/weather#v1.2.0"
            aria-describedby={`${form}-help`}
            spellCheck={false}
            autoCapitalize="off"
            value={source}
            onChange={(event) => setSource(event.target.value)}
          />
        </label>
        <p id={`${form}-help`} className="muted">
          {t('console.addons.source.help')}
        </p>
        <button
          type="button"
          className="addon-drop"
          data-dragging={dragging}
          onClick={() => picker.current?.click()}
        >
          <FileArchive />
          {t('console.addons.zip')}
        </button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".zip,application/zip"
          onChange={({ target }) => {
            if (target.files?.[0]) install(target.files[0])
            target.value = ''
          }}
        />
        <Check
          label={t('console.addons.option.enable')}
          checked={choices.enable === true}
          onChange={(enable) => choose({ enable })}
        />
        <details className="addon-fold">
          <summary>{t('console.addons.options')}</summary>
          <div className="stack">
            {FIELDS.map((name) => (
              <label key={name} className="addon-field">
                {t(`console.addons.option.${name}`)}
                <input
                  spellCheck={false}
                  value={choices[name] ?? ''}
                  onChange={(event) => choose({ [name]: event.target.value })}
                />
              </label>
            ))}
            {FLAGS.map((name) => (
              <Check
                key={name}
                label={t(`console.addons.option.${name}`)}
                checked={choices[name] === true}
                onChange={(checked) => choose({ [name]: checked })}
              />
            ))}
          </div>
        </details>
      </form>
    </Dialog>
  )
}
