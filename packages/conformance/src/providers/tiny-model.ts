// A language model in llama.cpp's GGUF format, version 3: one small layer of random weights, and a token for each byte.

const [WIDTH, HEADS] = [32, 1]

const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer)
const u64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer)
const f32 = (value: number): Buffer => Buffer.from(Float32Array.of(value).buffer)
const text = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)])

/** The format's code for each type of value. */
const TYPE = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 }
const F32_TENSOR = 0
const ALIGNMENT = 32

const one = (type: number, value: Buffer): Buffer[] => [u32(type), value]
const list = (type: number, values: Buffer[]): Buffer[] => [
  u32(TYPE.list),
  u32(type),
  u64(values.length),
  ...values,
]

const byteToken = (byte: number): string => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`
const KIND = { normal: 1, unknown: 2, control: 3, byte: 6 }
const TOKENS: [text: string, kind: number][] = [
  ['<unk>', KIND.unknown],
  ['<s>', KIND.control],
  ['</s>', KIND.control],
  ['▁', KIND.normal],
  ...Array.from({ length: 256 }, (_, byte): [string, number] => [byteToken(byte), KIND.byte]),
]

/**
 * Random text would never close a string. With these favourites, the most liked last, a server that enforces a schema
 * gets empty strings, and one item in each list.
 */
const FAVOURITES = ['</s>', ...Array.from('}]{"', (character) => byteToken(character.charCodeAt(0)))]

const METADATA: Record<string, Buffer[]> = {
  'general.architecture': one(TYPE.text, text('llama')),
  'llama.context_length': one(TYPE.u32, u32(32_768)),
  'llama.embedding_length': one(TYPE.u32, u32(WIDTH)),
  'llama.feed_forward_length': one(TYPE.u32, u32(WIDTH)),
  'llama.block_count': one(TYPE.u32, u32(1)),
  'llama.attention.head_count': one(TYPE.u32, u32(HEADS)),
  'llama.attention.layer_norm_rms_epsilon': one(TYPE.f32, f32(1e-5)),
  'tokenizer.ggml.model': one(TYPE.text, text('llama')),
  'tokenizer.ggml.tokens': list(
    TYPE.text,
    TOKENS.map(([token]) => text(token)),
  ),
  'tokenizer.ggml.scores': list(
    TYPE.f32,
    TOKENS.map(() => f32(0)),
  ),
  'tokenizer.ggml.token_type': list(
    TYPE.i32,
    TOKENS.map(([, kind]) => u32(kind)),
  ),
}

interface Tensor {
  name: string
  shape: number[]
  weight: (row: number, column: number) => number
}

function tensors(): Tensor[] {
  let state = 1
  const noise = (): number => ((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5) / 25
  const liking = (token: number): number => 3 * (FAVOURITES.indexOf(TOKENS[token]![0]) + 1)
  const byToken = [WIDTH, TOKENS.length]
  const norms = ['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm']
  const squares = ['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down']
  return [
    // The first component is the same for all tokens, so the output's first column acts as a bias.
    { name: 'token_embd', shape: byToken, weight: (_token, column) => (column === 0 ? 1 : noise()) },
    { name: 'output', shape: byToken, weight: (token, column) => (column === 0 ? liking(token) : noise()) },
    ...norms.map((name) => ({ name, shape: [WIDTH], weight: () => 1 })),
    ...squares.map((name) => ({ name: `blk.0.${name}`, shape: [WIDTH, WIDTH], weight: noise })),
  ]
}

/** The same bytes each time. */
export function tinyModel(): Buffer {
  const all = tensors()
  const entries = Object.entries(METADATA)
  const head = [Buffer.from('GGUF'), u32(3), u64(all.length), u64(entries.length)]
  head.push(...entries.flatMap(([key, value]) => [text(key), ...value]))
  const data: Buffer[] = []
  let offset = 0
  for (const { name, shape, weight } of all) {
    head.push(text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(F32_TENSOR), u64(offset))
    // A row is a multiple of the alignment, so tensors need no padding between them.
    const length = WIDTH * (shape[1] ?? 1)
    const weights = Float32Array.from({ length }, (_, at) => weight(Math.floor(at / WIDTH), at % WIDTH))
    data.push(Buffer.from(weights.buffer))
    offset += weights.byteLength
  }
  const header = Buffer.concat(head)
  return Buffer.concat([header, Buffer.alloc((ALIGNMENT - (header.length % ALIGNMENT)) % ALIGNMENT), ...data])
}
