const RATE = 8000
/** The header of a 16-bit mono WAV file at 8 kHz, of a length that is left open. */
const HEADER = 'UklGRv////9XQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0Yf////8='

/** A WAV file of pairs of pitches, with a pause after each. */
export function recordingOf(pairs: [number, number][]): Buffer {
  const tones = pairs.map(([row, column]) => {
    const samples = Buffer.alloc(2400)
    for (let index = 0; index < 700; index++) {
      const turn = (2 * Math.PI * index) / RATE
      samples.writeInt16LE(8000 * (Math.sin(row * turn) + Math.sin(column * turn)), index * 2)
    }
    return samples
  })
  return Buffer.concat([Buffer.from(HEADER, 'base64'), ...tones])
}
