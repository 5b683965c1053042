import { BasePlugin } from '@addons/plugin'
import { testPlugin } from '@addons/plugin/testkit'
import { onTestFinished } from 'vitest'

/** A plugin class whose constructor is `declare`. */
export function pluginOf(declare) {
  return class Sample extends BasePlugin {
    constructor() {
      super()
      declare(this)
    }
  }
}

/** A kit that is closed when the running test ends. */
export async function kitOf(plugin, options?) {
  const kit = await testPlugin(plugin, options)
  onTestFinished(() => kit.close())
  return kit
}
