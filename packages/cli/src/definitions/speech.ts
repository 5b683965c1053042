import type { Definition } from '../definition.js'

/** Commands that speak and transcribe. */
export const SPEECH: Definition[] = [
  {
    usage: 'speak <text>',
    summary: 'Turn text into an audio file',
    details: 'A text of "-" is read from standard input. The marks of Markdown are not read out.',
    options: {
      '-o, --output <file>': 'The file to write; its extension is its format',
      '--provider <id>': 'The provider (default: the setting speech-output provider, else any)',
    },
    examples: [
      'addons speak "Good morning" -o morning.wav',
      'addons speak - -o notes.mp3 --provider openai-speech < notes.md',
    ],
    load: () => import('../commands/speak.js'),
  },
  {
    usage: 'transcribe <file>',
    summary: 'Turn a recording into text',
    options: {
      '--provider <id>': 'The provider (default: the setting speech-input provider, else any)',
    },
    examples: [
      'addons transcribe memo.wav',
      'addons transcribe memo.m4a --provider openai-transcription',
    ],
    load: () => import('../commands/transcribe.js'),
  },
]
