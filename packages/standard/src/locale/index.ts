import en from './en.json' with { type: 'json' }
import pl from './pl.json' with { type: 'json' }

/** What Notepad, Files and the previews say. As JSON, it goes along when an app is bundled. */
export const texts = { en, pl }
