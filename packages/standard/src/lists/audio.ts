import type { Builtin } from '@addons/core/internal'
import espeakNgDeclaration from '../addons/espeak-ng/declaration.json' with { type: 'json' }
import espeakNg from '../addons/espeak-ng/manifest.json' with { type: 'json' }
import openaiSpeechDeclaration from '../addons/openai-speech/declaration.json' with { type: 'json' }
import openaiSpeech from '../addons/openai-speech/manifest.json' with { type: 'json' }
import openaiTranscriptionDeclaration from '../addons/openai-transcription/declaration.json' with {
  type: 'json',
}
import openaiTranscription from '../addons/openai-transcription/manifest.json' with { type: 'json' }
import pocketsphinxDeclaration from '../addons/pocketsphinx/declaration.json' with { type: 'json' }
import pocketsphinx from '../addons/pocketsphinx/manifest.json' with { type: 'json' }
import speechInputDeclaration from '../addons/speech-input/declaration.json' with { type: 'json' }
import speechInput from '../addons/speech-input/manifest.json' with { type: 'json' }
import speechOutputDeclaration from '../addons/speech-output/declaration.json' with { type: 'json' }
import speechOutput from '../addons/speech-output/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Speech, in and out. Later providers are tried first, so the offline ones come last. */
export const audio: Builtin[] = [
  builtin(
    speechInput,
    speechInputDeclaration,
    async () => (await import('../addons/speech-input/index.js')).SpeechInput,
  ),
  builtin(
    speechOutput,
    speechOutputDeclaration,
    async () => (await import('../addons/speech-output/index.js')).SpeechOutput,
  ),
  builtin(
    openaiTranscription,
    openaiTranscriptionDeclaration,
    async () => (await import('../addons/openai-transcription/index.js')).OpenAITranscription,
  ),
  builtin(
    openaiSpeech,
    openaiSpeechDeclaration,
    async () => (await import('../addons/openai-speech/index.js')).OpenAISpeech,
  ),
  builtin(
    pocketsphinx,
    pocketsphinxDeclaration,
    async () => (await import('../addons/pocketsphinx/index.js')).Pocketsphinx,
  ),
  builtin(
    espeakNg,
    espeakNgDeclaration,
    async () => (await import('../addons/espeak-ng/index.js')).EspeakNg,
  ),
]
