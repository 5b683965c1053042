import { isAddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import type { ModelItem } from '../model.js'
import { once } from '../once.js'
import { readOverflow } from './overflow.js'
import { lookUpModel, nameOf } from './provider.js'
import type { TurnState } from './turn-state.js'

/** A local server may be started again with a model that sees, under the same name. */
const REMEMBERED_MS = 60 * 60_000

const NAMES_IMAGES = /image|vision|multi-?modal|mmproj|content\b.{0,20}must be a string/i
const UNSUPPORTED =
  /support|unknown variant|not a multi|not enabled|missing data|mmproj|must be a string/i
const FAULTY =
  /unsupported image(?! input)|valid image|format|exceed|too (large|big|many)|dimension/i
/** A status of 400 to 422, which says that the same request would be refused again. */
const BAD_REQUEST = /refused the request: 4(?!08|09|2[3-9])[0-2]\d\b/

/** When each model last said that it takes no images. */
const blindSince = new WeakMap<Kernel, Map<string, number>>()

/**
 * Whether to send a model images: by the operator's list or, where that is empty, by its provider's.
 * A model of which neither says anything is tried, unless it has refused them.
 */
export async function maySee({ kernel, signal }: TurnState, model: ModelItem): Promise<boolean> {
  const name = nameOf(model)
  const matches = (pattern: string): boolean =>
    pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern
  const { vision_models: listed, image_describe_model: describer } = kernel.app
  if (name === describer) return true
  if (listed.length > 0) return listed.some(matches)
  if (Date.now() - (blindSince.get(kernel)?.get(name) ?? 0) < REMEMBERED_MS) return false
  const info = await lookUpModel(kernel, model, signal).catch(() => undefined)
  return info?.input?.includes('image') ?? true
}

/** Remembers that a model takes no images. */
export function noteBlind(kernel: Kernel, name: string): void {
  once(blindSince, kernel, () => new Map()).set(name, Date.now())
}

/**
 * What the refusal of a request with images blames: the model, which takes none; one of the images;
 * or nothing that it names. Only its words tell, for servers answer 400, 404 and 500 to the same fault.
 */
export function blameOf(
  error: unknown,
  { id }: ModelItem,
): 'model' | 'image' | 'unnamed' | undefined {
  if (!isAddonError(error, 'E_MODEL_FAILED') && !isAddonError(error, 'E_MODEL_UNKNOWN'))
    return undefined
  // A model's own name, or its server's, may hold "vision".
  const words = error.message.split(/[\s"'`]+/)
  const said = words.filter((word) => word !== id && !word.includes('://')).join(' ')
  if (/\b429\b|rate.?limit/i.test(said)) return undefined
  // Too many bytes are the images' doing, but too many tokens are for the fitter to mend.
  if (readOverflow(error)) return /\b413\b/.test(said) ? 'unnamed' : undefined
  if (!NAMES_IMAGES.test(said)) return BAD_REQUEST.test(said) ? 'unnamed' : undefined
  return UNSUPPORTED.test(said) && !FAULTY.test(said) ? 'model' : 'image'
}
