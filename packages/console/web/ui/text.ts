import { fill, own } from '@addons/core/internal'
import { createContext, useCallback, useContext } from 'react'

export const Texts = createContext<Record<string, string>>({})

export type Translate = (key: string, params?: Record<string, unknown>) => string

/** Gives `t(key, params)`. Every word that the console shows goes through it. */
export function useText(): Translate {
  const texts = useContext(Texts)
  return useCallback(
    (key, params = {}) => fill(own(texts, key.toLowerCase()) ?? key, params),
    [texts],
  )
}
