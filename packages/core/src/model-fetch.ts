import { AddonError } from './errors.js'

const MOST_MIB = 128

/** `fetch` for a model or speech server. Reading a body past 128 MiB fails with `E_TOO_LARGE`. */
export const modelFetch: typeof fetch = async (resource, options) => {
  const response = await fetch(resource, options)
  if (!response.body) return response
  let size = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length
      if (size > MOST_MIB * 2 ** 20) throw tooLarge(new URL(response.url).origin)
      controller.enqueue(chunk)
    },
  })
  return new Response(response.body.pipeThrough(counter), response)
}

function tooLarge(origin: string): AddonError {
  const message = `The answer from ${origin} is larger than the limit of ${MOST_MIB} MiB`
  return new AddonError('E_TOO_LARGE', message, {
    hint: "Check the base URL. If it is right, the model may be repeating itself: limit its answer's length.",
  })
}
