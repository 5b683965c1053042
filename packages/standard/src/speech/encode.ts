import { setImmediate } from 'node:timers/promises'
import { createMp3Encoder } from 'wasm-media-encoders'
import { wavOf } from './wav.js'

/** 16-bit mono samples as the bytes of an MP3 or a WAV file. */
export async function encode(samples: Buffer, rate: number, format: string): Promise<Uint8Array> {
  if (format === 'wav') return wavOf(samples, rate)
  const encoder = await createMp3Encoder()
  encoder.configure({ channels: 1, sampleRate: rate, bitrate: 64 })
  const frames: Buffer[] = []
  // A second at a time, so that other work goes on.
  for (let start = 0; start < samples.length; start += rate * 2) {
    const second = samples.subarray(start, start + rate * 2)
    const floats = new Float32Array(Math.floor(second.length / 2))
    for (let at = 0; at < floats.length; at++) floats[at] = second.readInt16LE(at * 2) / 2 ** 15
    // The encoder uses its buffer again, so each result is copied.
    frames.push(Buffer.from(encoder.encode([floats])))
    await setImmediate()
  }
  return Buffer.concat([...frames, encoder.finalize()])
}
