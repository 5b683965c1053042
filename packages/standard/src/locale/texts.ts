import en from '../locale/en.json' with { type: 'json' }
import pl from '../locale/pl.json' with { type: 'json' }

/** What Notepad, Files and the previews say. As JSON, it goes along when an app is bundled. */
export const texts = { en, pl }
