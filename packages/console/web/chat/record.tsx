import { LoaderCircle, Mic, Square } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { useRoute } from 'wouter'
import { api } from '../server/api.js'
import { IconButton } from '../ui/icon-button.js'
import { useText } from '../ui/text.js'
import { toWav } from './wav.js'

// As WAV this is 19 MB, and OpenAI takes 25.
const LONGEST_MS = 10 * 60 * 1000

interface Props {
  onText(text: string): void
  onError(error: Error | undefined): void
}

/** Records until the recorder is stopped, and then lets go of the microphone. */
async function capture(recorder: MediaRecorder): Promise<Blob> {
  const limit = setTimeout(() => recorder.stop(), LONGEST_MS)
  try {
    recorder.start()
    return await new Promise((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data)
    })
  } finally {
    clearTimeout(limit)
    for (const track of recorder.stream.getTracks()) track.stop()
  }
}

/** Dictation. The text goes to the composer, to be read before it is sent. */
export function Record({ onText, onError }: Props): ReactNode {
  const t = useText()
  const [recorder, setRecorder] = useState<MediaRecorder>()
  const [busy, setBusy] = useState(false)
  const [visible] = useRoute('/chat/*?')
  // The microphone is never on without its button in sight.
  useEffect(() => {
    if (!visible) recorder?.stop()
    return () => recorder?.stop()
  }, [recorder, visible])

  const record = async (): Promise<void> => {
    onError(undefined)
    setBusy(true)
    try {
      const microphone = await navigator.mediaDevices?.getUserMedia({ audio: true }).catch(() => {})
      if (!microphone) throw new Error(t('console.chat.record.refused'))
      const started = new MediaRecorder(microphone)
      setRecorder(started)
      const recording = await capture(started).finally(() => setRecorder(undefined))
      const wav = await toWav(recording).catch(() => {})
      const heard = wav && (await api.json<{ text: string }>('POST', 'chat/transcribe', wav))
      if (!heard?.text.trim()) throw new Error(t('console.chat.record.silent'))
      onText(heard.text.trim())
    } catch (error) {
      onError(error as Error)
    }
    setBusy(false)
  }

  return recorder ? (
    <IconButton
      label={t('console.chat.record.stop')}
      data-recording
      onClick={() => recorder.stop()}
    >
      <Square />
    </IconButton>
  ) : (
    <IconButton
      label={t('console.chat.record')}
      aria-disabled={busy}
      onClick={() => busy || record()}
    >
      {busy ? <LoaderCircle className="chat-working" /> : <Mic />}
    </IconButton>
  )
}
