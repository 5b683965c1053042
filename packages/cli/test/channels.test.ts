import { expect, test } from 'vitest'
import { eventually } from '../../../test/support/time.js'
import { botApi, TOKEN } from '../../features/test/support/bot-api.js'
import { cli } from './support/cli.js'

test('serve runs channels, and follows the line that admits a sender', async () => {
  const api = await botApi()
  const addons = cli()
  await addons.json(['enable', 'telegram', '--yes'])
  const env = { TELEGRAM_BOT_TOKEN: TOKEN, TELEGRAM_BASE_URL: api.url }
  const server = addons.start(['serve', '--port', '0'], { env })
  api.say('hi')
  await server.until('stderr', 'addons config set telegram allowed_users 7')
  await addons.json(['config', 'set', 'telegram', 'allowed_users', '7'])
  // No model is set, so an admitted message gets the apology.
  await eventually(() => {
    api.say('hi')
    expect(api.texts()[0]).toMatch(/^Sorry/)
  }, 200)
  server.child.kill()
  expect((await server.ended).stderr).not.toContain(TOKEN)
})
