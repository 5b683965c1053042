import { constants, copyFile } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { speak } from '@addons/audio'
import { Event } from '@addons/plugin'
import { OwningPlugin } from '../../speech/owning-plugin.js'

/** Reads text aloud on request, and hands the file to the app, which owns the speaker. */
export class SpeechOutput extends OwningPlugin {
  constructor() {
    super()
    this.on(Event.AUDIO_READ_TEXT, ({ data: { text, cache_file }, ctx }) => {
      this.enqueue({ text }, async (host, options) => {
        const { path, provider } = await speak(host, text, options)
        const audio_file = path && (await preferring(cache_file, path))
        options.signal.throwIfAborted()
        if (audio_file) await this.host.dispatch(Event.AUDIO_PLAYBACK, { audio_file }, { ctx })
        this.bus.emit('spoken', { text, path: audio_file, provider })
      })
    })
    this.on(Event.AUDIO_OUTPUT_STOP, () => this.cancelAll())
    this.on(Event.AUDIO_OUTPUT_TOGGLE, ({ data }) => this.toggle(data.value))
  }
}

/** A copy at the preferred path, if that is free and names the same format. Else the file itself. */
async function preferring(preferred: string | undefined, path: string): Promise<string> {
  if (!preferred || extname(preferred).toLowerCase() !== extname(path)) return path
  return copyFile(path, preferred, constants.COPYFILE_EXCL).then(
    () => resolve(preferred),
    () => path,
  )
}
