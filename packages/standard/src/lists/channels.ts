import type { Builtin } from '@addons/core/internal'
import telegramDeclaration from '../addons/telegram/declaration.json' with { type: 'json' }
import telegram from '../addons/telegram/manifest.json' with { type: 'json' }
import webhookDeclaration from '../addons/webhook-channel/declaration.json' with { type: 'json' }
import webhook from '../addons/webhook-channel/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Chat services. */
export const channels: Builtin[] = [
  builtin(
    telegram,
    telegramDeclaration,
    async () => (await import('../addons/telegram/index.js')).Telegram,
    { enabled: false },
  ),
  builtin(
    webhook,
    webhookDeclaration,
    async () => (await import('../addons/webhook-channel/index.js')).WebhookChannel,
    { enabled: false },
  ),
]
