import type { Effect, JsonSchema } from '@addons/core/internal'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { CommandRow } from '../../src/api/commands.js'
import { api } from '../server/api.js'
import { useApi } from '../server/queries.js'
import { ErrorNotice } from '../ui/status.js'
import { Switch } from '../ui/switch.js'
import { useText } from '../ui/text.js'
import { TryDialog } from './try-dialog.js'

const TONES: Record<Effect, string> = { read: 'success', write: 'warning', destructive: 'danger' }

/** One command, with its switch and a way to try it. */
export function Row({ addon, command }: { addon: string; command: CommandRow }): ReactNode {
  const t = useText()
  const { name, description, effect } = command
  const [trying, setTrying] = useState(false)
  const schema = useApi<JsonSchema>(
    trying ? `commands/parameters?${new URLSearchParams({ addon, name })}` : undefined,
  )
  const turn = useMutation({
    mutationFn: (on: boolean) => api.json('POST', 'commands/switch', { addon, name, on }),
  })
  const askAgain = useMutation({
    mutationFn: () => api.json('DELETE', 'commands/approval', { addon, name }),
  })
  const on = turn.isPending ? turn.variables : command.on
  return (
    <li className="stack">
      <div className="command">
        <div className="grow">
          <div className="row">
            <code>{name}</code>
            <span className={`badge ${TONES[effect]}`}>
              {t(`console.commands.effect.${effect}`)}
            </span>
            {command.always && <span className="badge">{t('console.commands.always')}</span>}
          </div>
          <p className="muted">{description}</p>
        </div>
        {command.always && (
          <button
            type="button"
            className="button"
            aria-label={t('console.commands.ask_again_named', { name })}
            onClick={() => askAgain.mutate()}
          >
            {t('console.commands.ask_again')}
          </button>
        )}
        <button
          type="button"
          className="button"
          aria-label={t('console.commands.try_named', { name })}
          disabled={!on}
          onClick={() => setTrying(true)}
        >
          {t('console.commands.try')}
        </button>
        <Switch label={name} checked={on} disabled={!command.switchable} onChange={turn.mutate} />
      </div>
      <ErrorNotice error={turn.error ?? askAgain.error ?? schema.error} />
      {trying && schema.data && (
        <TryDialog
          addon={addon}
          command={command}
          schema={schema.data}
          onClose={() => setTrying(false)}
        />
      )}
    </li>
  )
}
