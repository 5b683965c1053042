// A language model with random weights, in llama.cpp's GGUF format: a real server runs it, and it
// writes nonsense. One block, 64 wide, about 350 KB.

const WIDTH = 64
const ALIGNMENT = 32
const TYPE = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 }
const TOKEN = { normal: 1, unknown: 2, control: 3, byte: 6 }

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer)
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer)
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer)
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)])
const field = (key: string, type: number, ...value: Buffer[]) =>
  Buffer.concat([text(key), u32(type), ...value])
const list = (key: string, type: number, items: Buffer[]) =>
  field(key, TYPE.list, u32(type), u64(items.length), ...items)

export function tinyGguf() {
  const bytes = Array.from({ length: 256 }, (_, byte) => {
    return `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`
  })
  const words = [...'bdfgklmnprst'].flatMap((first) =>
    [...'aeiou'].map((last) => `▁${first}${last}`),
  )
  const tokens = ['<unk>', '<s>', '</s>', ...bytes, ...words]
  const kinds = [TOKEN.unknown, TOKEN.control, TOKEN.control]
  kinds.push(...bytes.map(() => TOKEN.byte), ...words.map(() => TOKEN.normal))

  let seed = 1
  const random = () => {
    seed = (seed * 48271) % 2147483647
    return seed / 2147483647 - 0.5
  }
  const one = () => 1
  // Only words get an output weight, so the model writes no stray bytes and never ends by itself.
  const wordsOnly = (at: number) =>
    kinds[Math.floor(at / WIDTH)] === TOKEN.normal ? random() * 8 : 0
  const matrices = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down']
  type Tensor = [name: string, shape: number[], weight: (at: number) => number]
  const tensors: Tensor[] = [
    ['token_embd', [WIDTH, tokens.length], random],
    ['output', [WIDTH, tokens.length], wordsOnly],
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map(
      (name): Tensor => [name, [WIDTH], one],
    ),
    ...matrices.map((name): Tensor => [`blk.0.${name}`, [WIDTH, WIDTH], () => random() / 8]),
  ]

  const fields = [
    field('general.architecture', TYPE.text, text('llama')),
    field('llama.context_length', TYPE.u32, u32(4096)),
    field('llama.embedding_length', TYPE.u32, u32(WIDTH)),
    field('llama.feed_forward_length', TYPE.u32, u32(WIDTH)),
    field('llama.block_count', TYPE.u32, u32(1)),
    field('llama.attention.head_count', TYPE.u32, u32(1)),
    field('llama.attention.layer_norm_rms_epsilon', TYPE.f32, f32(1e-5)),
    field('tokenizer.ggml.model', TYPE.text, text('llama')),
    list('tokenizer.ggml.tokens', TYPE.text, tokens.map(text)),
    list(
      'tokenizer.ggml.scores',
      TYPE.f32,
      tokens.map(() => f32(0)),
    ),
    list('tokenizer.ggml.token_type', TYPE.i32, kinds.map(u32)),
  ]
  const header = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(fields.length), ...fields]
  const data: Buffer[] = []
  let offset = 0
  for (const [name, shape, weight] of tensors) {
    const length = shape.reduce((product, size) => product * size)
    header.push(text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset))
    data.push(Buffer.from(Float32Array.from({ length }, (_, at) => weight(at)).buffer))
    offset += length * 4
  }
  const head = Buffer.concat(header)
  return Buffer.concat([head, Buffer.alloc(-head.length & (ALIGNMENT - 1)), ...data])
}
