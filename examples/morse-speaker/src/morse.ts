const RATE = 8000
const PITCH = 600
const CHARACTERS = 'abcdefghijklmnopqrstuvwxyz0123456789'
const CODES =
  `.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...-
.-- -..- -.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.`.split(/\s/)

/** A WAV file of text in Morse code. Characters that have no code are pauses. */
export function morseWav(text: string, wordsPerMinute: number): Buffer {
  const beats = [...text.toLowerCase()].map(beatsOf).join('')
  const perBeat = Math.round((RATE * 1.2) / wordsPerMinute)
  const samples = Buffer.alloc(beats.length * perBeat * 2)
  for (let index = 0; index < samples.length / 2; index++) {
    if (beats[Math.floor(index / perBeat)] === '0') continue
    samples.writeInt16LE(16_000 * Math.sin((2 * Math.PI * PITCH * index) / RATE), index * 2)
  }
  return Buffer.concat([header(samples.length), samples])
}

/** A 1 for each beat of tone, and a 0 for each of silence. */
function beatsOf(character: string): string {
  const code = CODES[CHARACTERS.indexOf(character)]
  return code ? `${code.replaceAll('.', '10').replaceAll('-', '1110')}00` : '0000'
}

function header(dataBytes: number): Buffer {
  const bytes = Buffer.alloc(44)
  bytes.write('RIFF')
  bytes.writeUInt32LE(36 + dataBytes, 4)
  bytes.write('WAVEfmt ', 8)
  bytes.writeUInt32LE(16, 16)
  bytes.writeUInt16LE(1, 20) // PCM
  bytes.writeUInt16LE(1, 22) // channels
  bytes.writeUInt32LE(RATE, 24)
  bytes.writeUInt32LE(RATE * 2, 28) // bytes a second
  bytes.writeUInt16LE(2, 32) // bytes a frame
  bytes.writeUInt16LE(16, 34) // bits a sample
  bytes.write('data', 36)
  bytes.writeUInt32LE(dataBytes, 40)
  return bytes
}
