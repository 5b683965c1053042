import { type SecretKey, type SecretKeyOptions, secretKey } from '../state/secret-key.js'

/** `ADDONS_SECRET_KEY` or none: what one machine encrypted with its own key, no other could read. */
export function sharedKey(env: SecretKeyOptions['env']): SecretKey {
  return env.ADDONS_SECRET_KEY?.trim() ? secretKey({ env }) : async () => undefined
}
