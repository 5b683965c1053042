import { transcribe } from '@addons/audio'
import { Event } from '@addons/plugin'
import { OwningPlugin } from '../../speech/owning-plugin.js'

/** Transcribes on request, and tells the app, which owns the microphone, when to record. */
export class SpeechInput extends OwningPlugin {
  #recording = false

  constructor() {
    super()
    this.on(Event.AUDIO_INPUT_TRANSCRIBE, ({ data: { path } }) => {
      this.enqueue({ path }, async (host, options) => {
        this.bus.emit('transcribed', { path, ...(await transcribe(host, path, options)) })
      })
    })
    this.on(Event.AUDIO_INPUT_RECORD_TOGGLE, ({ data }) =>
      this.#record(this.active.value && (data.state ?? !this.#recording)),
    )
    this.on(Event.AUDIO_INPUT_STOP, () => {
      this.cancelAll()
      return this.#record(false)
    })
    this.on(Event.AUDIO_INPUT_TOGGLE, async ({ data }) => {
      await this.toggle(data.value)
      if (!this.active.value) await this.#record(false)
    })
  }

  async #record(recording: boolean): Promise<void> {
    if (recording === this.#recording) return
    this.#recording = recording
    await this.host.dispatch(
      recording ? Event.AUDIO_INPUT_RECORD_START : Event.AUDIO_INPUT_RECORD_STOP,
    )
  }
}
