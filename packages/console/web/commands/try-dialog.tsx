import { isRecord, type JsonSchema } from '@addons/core/internal'
import { Play } from 'lucide-react'
import { type ReactNode, useId, useState } from 'react'
import type { CommandRow } from '../../src/api/commands.js'
import { ConfirmDialog } from '../ui/confirm-dialog.js'
import { Dialog } from '../ui/dialog.js'
import { useText } from '../ui/text.js'
import { Outcome } from './outcome.js'
import { ParameterField } from './parameter-field.js'
import { argumentsOf, parametersOf, parsed, type Texts, textsOf } from './parameters.js'
import { useRun } from './use-run.js'

interface Props {
  addon: string
  command: CommandRow
  schema: JsonSchema
  onClose(): void
}

/** Tries a command, with its arguments as a form or as JSON. */
export function TryDialog({ addon, command, schema, onClose }: Props): ReactNode {
  const t = useText()
  const form = useId()
  const parameters = parametersOf(schema)
  const [texts, setTexts] = useState<Texts>(new Map())
  const [json, setJson] = useState<string>()
  const [checked, setChecked] = useState(false)
  const [confirming, setConfirming] = useState(false)
  const { run, start, cancel } = useRun(addon, command.name)
  const fields = argumentsOf(parameters, texts)
  const args = json === undefined ? fields.args : parsed(json)
  const isReadable = json === undefined ? fields.unreadable.length === 0 : isRecord(args)
  const asFields = json === undefined ? undefined : textsOf(parameters, args)

  const submit = (): void => {
    setChecked(true)
    if (!isReadable || run.state === 'running') return
    if (command.effect === 'destructive') setConfirming(true)
    else void start(args, false)
  }
  const switchMode = (): void => {
    setChecked(!isReadable)
    if (!isReadable) return
    if (asFields) setTexts(asFields)
    setJson(asFields ? undefined : JSON.stringify(args, null, 2))
  }
  return (
    <>
      <Dialog
        title={command.name}
        className="command-dialog"
        onClose={onClose}
        actions={
          <>
            <button
              type="button"
              className="button"
              disabled={json !== undefined && !asFields}
              onClick={switchMode}
            >
              {t(json === undefined ? 'console.commands.as_json' : 'console.commands.as_form')}
            </button>
            <span className="grow" />
            {run.state === 'running' && (
              <button type="button" className="button" onClick={cancel}>
                {t('console.cancel')}
              </button>
            )}
            <button
              type="submit"
              form={form}
              className="button primary"
              disabled={run.state === 'running'}
            >
              <Play />
              {t('console.commands.run')}
            </button>
          </>
        }
      >
        {command.description && <p className="muted">{command.description}</p>}
        <form
          id={form}
          className="stack"
          onSubmit={(event) => {
            event.preventDefault()
            submit()
          }}
          onKeyDown={(event) =>
            event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit()
          }
        >
          {json === undefined ? (
            parameters.map((parameter) => (
              <ParameterField
                key={parameter.name}
                parameter={parameter}
                text={texts.get(parameter.name) ?? ''}
                unreadable={checked && fields.unreadable.includes(parameter.name)}
                onChange={(text) => setTexts(new Map(texts).set(parameter.name, text))}
              />
            ))
          ) : (
            <div className="parameter">
              <textarea
                className="json"
                aria-label={t('console.commands.arguments')}
                aria-invalid={checked && !isReadable}
                spellCheck={false}
                value={json}
                onChange={(event) => setJson(event.target.value)}
              />
              {checked && !isReadable && (
                <p className="parameter-problem" role="alert">
                  {t('console.commands.not_object')}
                </p>
              )}
              <details>
                <summary className="muted">{t('console.commands.schema')}</summary>
                <pre>{JSON.stringify(schema, null, 2)}</pre>
              </details>
            </div>
          )}
        </form>
        {json === undefined && parameters.length === 0 && (
          <p className="muted">{t('console.commands.no_parameters')}</p>
        )}
        <Outcome run={run} addon={addon} />
      </Dialog>
      {confirming && (
        <ConfirmDialog
          title={t('console.commands.confirm_title', { name: command.name })}
          action={t('console.commands.confirm')}
          onConfirm={() => {
            setConfirming(false)
            void start(args, true)
          }}
          onClose={() => setConfirming(false)}
        >
          <p>{t('console.commands.confirm_about')}</p>
          <pre>{JSON.stringify(args, null, 2)}</pre>
        </ConfirmDialog>
      )}
    </>
  )
}
