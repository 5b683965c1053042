import { Image } from 'lucide-react'
import { Component, memo, type ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'

const LINKABLE = /^(https?:\/\/|mailto:)/i

function Link({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!LINKABLE.test(href)) return children
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  )
}

/** The one place that decides what `![alt](src)` loads. Fetching an address would tell its owner what the model put in it. */
function Media({ src = '', alt }: { src?: string; alt?: string }): ReactNode {
  return (
    <Link href={src}>
      <Image />
      {alt || src}
    </Link>
  )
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
