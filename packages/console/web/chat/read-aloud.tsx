import { Square, Volume2 } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { api } from '../server/api.js'
import { IconButton } from '../ui/icon-button.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'

/** One answer is read at a time. */
let current: AbortController | undefined

async function say(text: string, signal: AbortSignal): Promise<void> {
  const speech = await (await api.request('POST', 'chat/speak', { text }, signal)).blob()
  if (speech.size === 0 || signal.aborted) return
  const audio = new Audio(URL.createObjectURL(speech))
  try {
    await new Promise((resolve, reject) => {
      signal.addEventListener('abort', resolve)
      audio.onended = resolve
      audio.onerror = () => reject(new Error(audio.error?.message))
      audio.play().catch(reject)
    })
  } finally {
    audio.pause()
    URL.revokeObjectURL(audio.src)
  }
}

export function ReadAloud({ text }: { text: string }): ReactNode {
  const t = useText()
  const [reading, setReading] = useState<AbortController>()
  const [error, setError] = useState<Error>()
  useEffect(() => () => reading?.abort(), [reading])
  const read = async (): Promise<void> => {
    current?.abort()
    const own = new AbortController()
    current = own
    setReading(own)
    setError(undefined)
    await say(text, own.signal).catch((failure) => own.signal.aborted || setError(failure))
    setReading(undefined)
  }
  return (
    <>
      <IconButton
        label={t(reading ? 'console.chat.read.stop' : 'console.chat.read')}
        onClick={() => (reading ? reading.abort() : read())}
      >
        {reading ? <Square /> : <Volume2 />}
      </IconButton>
      <ErrorNotice error={error} />
    </>
  )
}
