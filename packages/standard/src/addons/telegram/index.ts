import { BasePlugin } from '@addons/plugin'
import type { Bot } from './bot.js'

/** Answers the messages that a Telegram bot gets. */
export class Telegram extends BasePlugin {
  /** The bot's token. */
  token = this.addOption('token', 'text', {
    label: 'Bot token',
    description: 'What @BotFather gave you for the bot.',
    secret: true,
    required: true,
    env: 'TELEGRAM_BOT_TOKEN',
  })
  /** The address of the Bot API. */
  baseUrl = this.addOption('base_url', 'text', {
    value: 'https://api.telegram.org',
    label: 'Base URL',
    description: 'Change it for a Bot API server of your own.',
    env: 'TELEGRAM_BASE_URL',
    advanced: true,
  })

  constructor() {
    super()
    this.addChannel({
      chunkLimit: 4096,
      validate: async (signal) => (await this.#bot()).name(signal),
      run: async (connection) => {
        const bot = await this.#bot()
        this.log(`Connected as ${await bot.name(connection.signal)}`)
        await bot.poll(connection)
      },
    })
  }

  async #bot(): Promise<Bot> {
    const { Bot } = await import('./bot.js')
    return new Bot(this.token.value.trim(), this.baseUrl.value)
  }
}
