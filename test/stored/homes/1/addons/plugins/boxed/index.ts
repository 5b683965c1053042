import { BasePlugin } from '@addons/plugin'

export default class Boxed extends BasePlugin {
  constructor() {
    super()
    this.addCmd('boxed', { instruction: 'Answer from the sandbox.', run: () => 'In the box' })
  }
}
