import type { AudioHost, AudioOptions, AudioProvider } from '@addons/audio'
import { messageOf, type Point } from '@addons/core/internal'
import { BasePlugin, isAddonError } from '@addons/plugin'

type Job = (host: AudioHost, options: AudioOptions & { signal: AbortSignal }) => Promise<void>

/** What the two plugins that serve the audio events share. */
export abstract class OwningPlugin extends BasePlugin {
  /** The setting that chooses a provider. */
  provider = this.addOption('provider', 'text', {
    label: 'Provider',
    description: 'The id of a provider. If empty, one that is set up is used.',
  })
  /** The setting that says whether the audio events are served. */
  active = this.addOption('active', 'bool', {
    value: true,
    label: 'Active',
    description: 'Whether the audio events are served. The toggle event changes it.',
  })
  #stopping = new AbortController()
  #queue: Promise<void> = Promise.resolve()

  override shutdown(): Promise<void> {
    this.cancelAll()
    return this.#queue
  }

  /** Runs a job after the earlier ones. No listener waits for it, as it may outlast their limit. */
  protected enqueue(subject: object, job: Job): void {
    if (!this.active.value) return
    const { signal } = this.#stopping
    this.#queue = this.#queue.then(async () => {
      try {
        if (!signal.aborted) await job(this.#audioHost, { provider: this.provider.value, signal })
      } catch (thrown) {
        if (!signal.aborted) this.#report(subject, thrown)
      }
    })
  }

  /** Ends the job that is running, and drops those that wait. */
  protected cancelAll(): void {
    this.#stopping.abort()
    this.#stopping = new AbortController()
  }

  /** Switches on or off; with no value, to the other state. */
  protected toggle(value: boolean = !this.active.value): Promise<void> {
    if (!value) this.cancelAll()
    return this.active.set(value)
  }

  #report(subject: object, thrown: unknown): void {
    const error = isAddonError(thrown)
      ? thrown.toJSON()
      : { code: 'E_AUDIO_FAILED', message: messageOf(thrown), hint: '' }
    this.log(`${error.message}. ${error.hint ?? ''}`.trim())
    this.bus.emit('failed', { ...subject, error })
  }

  get #audioHost(): AudioHost {
    const { host } = this
    return {
      contributions: async <Data>({ name: point }: Point<Data>) =>
        (await host.providers(point)).map(
          ({ addon, data }): AudioProvider<Data> => ({
            addon,
            data: data as Data,
            invoke: (args, options) => host.invoke(point, data.name, args, options),
          }),
        ),
    }
  }
}
