import { AddonError } from '@addons/audio'
import wavefile from 'wavefile'

type Wave = InstanceType<typeof wavefile.WaveFile>

interface Format {
  audioFormat: number
  subformat: number[]
  numChannels: number
  sampleRate: number
  bitsPerSample: number
}

const EXTENSIBLE = 0xfffe
/** The library's name for each type of sample, by WAV format code and bits. */
const DEPTHS: Record<number, Record<number, string>> = {
  1: { 8: '8', 16: '16', 24: '24', 32: '32' },
  3: { 32: '32f', 64: '64' },
  6: { 8: '8a' },
  7: { 8: '8m' },
}
const RATES = { least: 1000, most: 768_000 }
const PIECE_SECONDS = 5
const MOST_SAMPLE = 2 ** 15 - 1

/** A WAV file as 16-bit mono samples at `rate`. It comes in pieces, so that other work goes on. */
export function* monoSamples(bytes: Uint8Array, rate: number): Generator<Uint8Array> {
  const wave = read(bytes)
  const { audioFormat, subformat, numChannels, sampleRate, bitsPerSample } = wave.fmt as Format
  const code = audioFormat === EXTENSIBLE ? subformat[0] : audioFormat
  const depth = DEPTHS[code ?? 0]?.[bitsPerSample]
  if (!depth) throw unusable('is a WAV file of a compressed type')
  if (numChannels < 1 || sampleRate < RATES.least || sampleRate > RATES.most) {
    throw unusable('is a WAV file with a damaged header')
  }
  const { samples } = dataOf(wave)
  const frameBytes = (numChannels * bitsPerSample) / 8
  // A recording that was cut off may end within a frame.
  const end = samples.length - (samples.length % frameBytes)
  const step = PIECE_SECONDS * sampleRate * frameBytes
  for (let start = 0; start < end; start += step) {
    const piece = new wavefile.WaveFile()
    piece.fromScratch(numChannels, sampleRate, depth, [], { container: wave.container })
    dataOf(piece).samples = samples.subarray(start, Math.min(start + step, end))
    if (depth === '8a') piece.fromALaw()
    else if (depth === '8m') piece.fromMuLaw()
    else if (depth !== '16') piece.toBitDepth('16')
    const mono = new wavefile.WaveFile()
    mono.fromScratch(1, sampleRate, '32f', mix(piece, numChannels))
    if (sampleRate !== rate) mono.toSampleRate(rate)
    // Resampling overshoots on loud sounds.
    mono.fromScratch(1, rate, '16', mono.getSamples().map(clip))
    yield dataOf(mono).samples
  }
}

/** 16-bit mono samples as a WAV file. */
export function wavOf(samples: Uint8Array, rate: number): Uint8Array {
  const wave = new wavefile.WaveFile()
  wave.fromScratch(1, rate, '16', [])
  return withSamples(wave, samples)
}

/** WAV files of one format, as one file. */
export function joinWav(parts: Uint8Array[]): Uint8Array {
  const waves = parts.map(read)
  return withSamples(waves[0] as Wave, Buffer.concat(waves.map((wave) => dataOf(wave).samples)))
}

function withSamples(wave: Wave, samples: Uint8Array): Uint8Array {
  Object.assign(wave.data, { samples, chunkSize: samples.length })
  return wave.toBuffer()
}

function read(bytes: Uint8Array): Wave {
  try {
    return new wavefile.WaveFile(bytes)
  } catch {
    throw unusable('is not a WAV file')
  }
}

function dataOf(wave: Wave): { samples: Uint8Array } {
  return wave.data as { samples: Uint8Array }
}

function mix(wave: Wave, channels: number): Float64Array {
  const samples = wave.getSamples(true)
  return new Float64Array(Math.floor(samples.length / channels)).map((_, frame) => {
    let sum = 0
    for (let channel = 0; channel < channels; channel++) {
      sum += samples[frame * channels + channel] as number
    }
    return sum / channels
  })
}

function clip(sample: number): number {
  return Math.max(-MOST_SAMPLE, Math.min(MOST_SAMPLE, Math.round(sample)))
}

function unusable(why: string): AddonError {
  return new AddonError('E_AUDIO_FORMAT', `The audio ${why}`, {
    hint: 'Convert it to plain WAV, as with "ffmpeg -i recording.m4a recording.wav", or choose another provider.',
  })
}
