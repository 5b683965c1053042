import { useEffect, useEffectEvent, useState } from 'react'

/** Takes a file that is dropped anywhere on the page, and tells whether one is held over it. */
export function useDrop(onFile: (file: File) => void, listening = true): boolean {
  const [dragging, setDragging] = useState(false)
  const handle = useEffectEvent((event: DragEvent) => {
    if (!listening || !event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setDragging(event.type === 'dragover' || event.relatedTarget !== null)
    const [file] = event.dataTransfer.files
    if (event.type === 'drop' && file) onFile(file)
  })
  useEffect(() => {
    const ended = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, (event) => handle(event), { signal: ended.signal })
    return () => ended.abort()
  }, [])
  return dragging
}
