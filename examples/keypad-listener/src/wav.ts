import { AddonError } from '@addons/audio'

/** The first channel of a 16-bit WAV file. */
export function readWav(file: Buffer): { samples: Int16Array; rate: number } {
  const chunks = new Map<string, Buffer>()
  for (let start = 12; start + 8 <= file.length; ) {
    const end = start + 8 + file.readUInt32LE(start + 4)
    chunks.set(file.toString('latin1', start, start + 4), file.subarray(start + 8, end))
    start = end + (end % 2)
  }
  const [format, data] = [chunks.get('fmt '), chunks.get('data')]
  if (!format || !data || format.readUInt16LE(14) !== 16) {
    throw new AddonError('E_AUDIO_FORMAT', 'The recording is not a 16-bit WAV file', {
      hint: 'Convert it, as with: ffmpeg -i recording.m4a recording.wav',
    })
  }
  const frameBytes = format.readUInt16LE(12)
  const samples = new Int16Array(Math.floor(data.length / frameBytes))
  return {
    samples: samples.map((_, index) => data.readInt16LE(index * frameBytes)),
    rate: format.readUInt32LE(4),
  }
}
