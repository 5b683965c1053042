import './menu.css'
import * as Dropdown from '@radix-ui/react-dropdown-menu'
import { useMutation } from '@tanstack/react-query'
import { Check, Download, Moon, Palette, Sun } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Appearance } from '../../src/api/appearance.js'
import type { ThemeChoice } from '../../src/themes/catalog.js'
import { api } from '../server/api.js'
import { download } from '../server/download.js'
import { useApi } from '../server/queries.js'
import { type Translate, useText } from '../ui/text.js'
import { toast } from '../ui/toasts.js'

/** The rail's menu of themes and languages. */
export function AppearanceMenu(): ReactNode {
  const t = useText()
  const { data } = useApi<Appearance>('appearance')
  const { mutate: choose } = useMutation({
    mutationFn: (choice: { theme?: string; lang?: string }) =>
      api.json('PUT', 'appearance', choice),
    onError: showError,
  })
  if (!data) return null
  const { theme, themes, language, languages } = data
  return (
    <Dropdown.Root modal={false} dir={language.dir}>
      <Dropdown.Trigger className="rail-item">
        <Palette />
        <span>{t('console.appearance.title')}</span>
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="menu appearance-menu"
          side="top"
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <Choices
            label={t('console.appearance.theme')}
            value={theme.id}
            onChoose={(id) => choose({ theme: id })}
          >
            {themes.map((choice) => (
              <Choice key={choice.id} value={choice.id}>
                {choice.brightness === 'light' ? <Sun /> : <Moon />}
                <span className="grow truncate">{titleOf(choice, t)}</span>
              </Choice>
            ))}
            {theme.problems.map((problem) => (
              <p key={problem} className="appearance-problem">
                {problem}
              </p>
            ))}
          </Choices>
          <Choices
            label={t('console.appearance.language')}
            value={language.tag}
            onChoose={(lang) => choose({ lang })}
          >
            {languages.map(({ tag, name }) => (
              <Choice key={tag} value={tag}>
                <span className="grow truncate" lang={tag}>
                  {name}
                </span>
              </Choice>
            ))}
          </Choices>
          <Dropdown.Item
            className="menu-item"
            onSelect={() =>
              download('appearance/texts', `locale.${language.tag}.ini`).catch(showError)
            }
          >
            <Download />
            {t('console.appearance.download')}
          </Dropdown.Item>
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  )
}

interface ChoicesProps {
  label: string
  value: string
  onChoose(value: string): void
  children: ReactNode
}

function Choices({ label, value, onChoose, children }: ChoicesProps): ReactNode {
  return (
    <>
      <Dropdown.RadioGroup aria-label={label} value={value} onValueChange={onChoose}>
        <Dropdown.Label className="appearance-heading">{label}</Dropdown.Label>
        {children}
      </Dropdown.RadioGroup>
      <Dropdown.Separator />
    </>
  )
}

function Choice({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <Dropdown.RadioItem className="menu-item" value={value}>
      {children}
      <Dropdown.ItemIndicator className="appearance-check">
        <Check />
      </Dropdown.ItemIndicator>
    </Dropdown.RadioItem>
  )
}

function titleOf({ id, title, brightness, clashes }: ThemeChoice, t: Translate): string {
  const shade = t(brightness === 'light' ? 'console.appearance.light' : 'console.appearance.dark')
  if (id === brightness) return shade
  return clashes ? `${title} (${shade})` : title
}

function showError({ message }: Error): void {
  toast(message)
}
