import { BasePlugin, Event } from '@addons/plugin'

export default class Greeter extends BasePlugin {
  // A setting. For a key or a token, add `secret: true`.
  greeting = this.addOption('greeting', 'text', { value: 'Hello' })

  // The constructor only declares. Read settings and open connections in `run` or `start()`.
  constructor() {
    super()

    this.addCmd('greet', {
      instruction: 'Greet a person by name.',
      effect: 'read',
      params: [{ name: 'name', type: 'str', description: 'Who to greet', required: true }],
      run: ({ name }) => this.trans('message', { greeting: this.greeting.value, name }),
    })

    this.on(Event.POST_PROMPT_END, (event) => {
      event.data.value += '\nWhen someone tells you their name, greet them.'
    })
  }
}
