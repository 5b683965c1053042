// Each key sounds the pitch of its row with that of its column.
const KEYS = ['123', '456', '789', '*0#']
const ROWS = [697, 770, 852, 941]
const COLUMNS = [1209, 1336, 1477]

/** The telephone keys that are heard in a recording. */
export function keysIn(samples: Int16Array, rate: number): string[] {
  const size = Math.max(1, Math.round(rate / 50))
  const keys: string[] = []
  let held: string | undefined
  for (let start = 0; start + size <= samples.length; start += size) {
    const block = samples.subarray(start, start + size)
    const sounds = (pitch: number): boolean => shareOf(pitch / rate, block) > 0.25
    const key = KEYS[ROWS.findIndex(sounds)]?.[COLUMNS.findIndex(sounds)]
    if (key && key !== held) keys.push(key)
    held = key
  }
  return keys
}

/** How much of a block's energy is at one pitch, from 0 to 1. */
function shareOf(cyclesPerSample: number, block: Int16Array): number {
  let [sine, cosine, energy] = [0, 0, 1]
  for (const [index, sample] of block.entries()) {
    const angle = 2 * Math.PI * cyclesPerSample * index
    sine += sample * Math.sin(angle)
    cosine += sample * Math.cos(angle)
    energy += sample ** 2
  }
  return (2 * (sine ** 2 + cosine ** 2)) / (block.length * energy)
}
