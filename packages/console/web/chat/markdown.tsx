import { Image } from 'lucide-react'
import { Component, memo, type ReactNode, useState } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'

const LINKABLE = /^(https?:\/\/|mailto:)/i
// Only this part of an address is ever loaded, so it is always the console's own.
const SAVED = /media\/[0-9a-f]{32}\.([a-z0-9]+)\?sig=[0-9a-f]{32}/
const EMBEDDED = /!\[[^[\]]*\]\([^()]*\)/g
const PICTURE = /^(png|jpg|gif|webp|avif|bmp|svg)$/
const SOUND = /^(mp3|wav|ogg|opus|flac|aac|m4a|weba)$/
const FILM = /^(mp4|webm|ogv|mov)$/
const MOST_CARRIED = 20

function Link({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const target = LINKABLE.test(href) ? href : SAVED.exec(href)?.[0]
  if (!target) return children
  return (
    <a href={target} title={target} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  )
}

/** The one place that decides what `![alt](src)` loads. Fetching an address would tell its owner what the model put in it. */
function Media({ src = '', alt }: { src?: string; alt?: string }): ReactNode {
  const [failed, setFailed] = useState<string>()
  const [saved, ending = ''] = SAVED.exec(src) ?? []
  if (saved && saved !== failed) {
    const shown = { src: saved, className: 'chat-media', onError: () => setFailed(saved) }
    const player = { ...shown, controls: true, preload: 'metadata', 'aria-label': alt || undefined }
    if (PICTURE.test(ending)) return <img {...shown} alt={alt ?? ''} />
    if (SOUND.test(ending)) return <audio {...player} />
    if (FILM.test(ending)) return <video {...player} />
  }
  return (
    <Link href={src}>
      <Image />
      {alt || src}
    </Link>
  )
}

interface Carried {
  /** The command's name and its result. */
  name: string
  text: string
  /** The result's own images, as data URLs. */
  images?: string[]
  /** The model's answer. What that shows is not shown twice. */
  answer: string
}

/** The media of a command's result, whether or not the model mentions it. */
export function CarriedMedia({ name, text, images = [], answer }: Carried): ReactNode {
  const saved = [...new Set(text.match(new RegExp(SAVED, 'g')))].slice(0, MOST_CARRIED)
  // A result that has both gives the user and the model the same picture.
  if (saved.length > 0) {
    const embedded = new Set(answer.match(EMBEDDED)?.map((image) => SAVED.exec(image)?.[0]))
    return saved.map((src) => !embedded.has(src) && <Media key={src} src={src} alt={name} />)
  }
  return [...new Set(images)].map((src) => (
    <img key={src} src={src} alt={name} className="chat-media" />
  ))
}

const PLUGINS = [remarkGfm]
const COMPONENTS: Components = {
  a: Link,
  img: Media,
  input: ({ checked }) => (checked ? '☑' : '☐'),
}

/** Text that is nested too deeply to parse is shown as it is. */
class OrPlain extends Component<{ text: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    return this.state.failed ? <pre>{this.props.text}</pre> : this.props.children
  }
}

/** A model's text. HTML in it stays text. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="chat-markdown">
      <OrPlain text={text}>
        <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
          {text}
        </ReactMarkdown>
      </OrPlain>
    </div>
  )
})
