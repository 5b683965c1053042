import { withContext } from '../context.js'
import type { Link, Notice } from '../declaration.js'
import { resolveText } from '../i18n.js'
import type { Kernel } from './kernel.js'
import type { Slot } from './slot.js'

/** The kernel's end of one add-on's link. Whatever comes through it acts under that add-on's id. */
export function createLink(kernel: Kernel, slot: Slot): Link {
  const { options } = kernel
  const { id, name, description } = slot.registration
  const { lang } = kernel.app
  return {
    manifest: { id, name: resolveText(name, lang), description: resolveText(description, lang) },
    paths: { ...options.paths },
    app: () => kernel.app,
    options: () => slot.options,
    values: () => slot.resolved.values,
    dataDir: () => options.dataDir(id),
    translate: (key) => options.translate(id, key, kernel.app.lang),
    has: (other) => kernel.slots.get(other) !== undefined,
    request: (service, args, signal, parent) =>
      withContext(parent, () => kernel.services.request(service, args, slot, signal)),
    notify: (notice) => receive(kernel, slot, notice),
  }
}

function receive(kernel: Kernel, slot: Slot, notice: Notice): void {
  const { id } = slot
  if (notice.type === 'log') kernel.reporter.log(notice.level, notice.message, id, notice.fixes)
  else if (notice.type === 'declare') slot.contribute(notice.contributions)
  else if (!slot.ended) {
    const qualified = notice.topic === id || notice.topic.startsWith(`${id}.`)
    kernel.bus.emit(qualified ? notice.topic : `${id}.${notice.topic}`, notice.data)
  }
}
