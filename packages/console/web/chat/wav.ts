const RATE = 16_000
const HEADER_BYTES = 44
const SAMPLE_BYTES = 2

/** A browser's recording as 16 kHz mono WAV, which every speech provider reads. */
export async function toWav(recording: Blob): Promise<Blob> {
  const decoder = new OfflineAudioContext(1, 1, RATE)
  const samples = (await decoder.decodeAudioData(await recording.arrayBuffer())).getChannelData(0)
  const size = samples.length * SAMPLE_BYTES
  const bytes = new Uint8Array(HEADER_BYTES + size)
  const view = new DataView(bytes.buffer)
  const tag = (at: number, text: string): void => bytes.set(new TextEncoder().encode(text), at)
  tag(0, 'RIFF')
  view.setUint32(4, bytes.length - 8, true)
  tag(8, 'WAVEfmt ')
  view.setUint32(16, 16, true) // the size of the format
  view.setUint16(20, 1, true) // PCM
  view.setUint16(22, 1, true) // channels
  view.setUint32(24, RATE, true)
  view.setUint32(28, RATE * SAMPLE_BYTES, true)
  view.setUint16(32, SAMPLE_BYTES, true)
  view.setUint16(34, SAMPLE_BYTES * 8, true)
  tag(36, 'data')
  view.setUint32(40, size, true)
  samples.forEach((sample, index) => {
    const level = Math.max(-1, Math.min(1, sample)) * 0x7fff
    view.setInt16(HEADER_BYTES + index * SAMPLE_BYTES, level, true)
  })
  return new Blob([bytes], { type: 'audio/wav' })
}
