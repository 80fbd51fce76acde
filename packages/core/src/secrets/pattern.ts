const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' }
const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\b': 'b', '\f': 'f' }

/** The shortest piece of a secret that is hidden where a library cut the rest off with an ellipsis. */
const SHORTEST_PIECE = 4
const LONGEST_PIECE = 500

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

/** One character in any spelling. Encoders differ in which characters they escape, so each stands alone. */
function spellings(character: string): string {
  if (/[a-z0-9]/i.test(character)) return character
  const code = character.codePointAt(0)!
  const percent = [...Buffer.from(character)].map((byte) => `%(?:25)*${byte.toString(16).padStart(2, '0')}`)
  const units = character.split('').map((unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const forms = [
    percent.join(''),
    units.join(''),
    `&#0*${code};`,
    `&#x0*${code.toString(16)};`,
    ENTITIES[character] && `&${ENTITIES[character]};`,
    `\\\\{1,3}${ESCAPES[character] ?? escapeRegExp(character)}`,
    character === ' ' && '\\+',
    // As a diff, and as Node's inspect, continue a text on the next line.
    character === '\n' && "\\n[-+ ] *|\\\\n' \\+\\n *'",
    escapeRegExp(character),
  ]
  return `(?:${forms.filter(Boolean).join('|')})`
}

function spelled(text: string): string {
  return Array.from(text, spellings).join('')
}

/** The value alone in base64, and the characters that it fixes at each offset inside longer data. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value)
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6)),
  )
  const forms = [
    bytes.toString('base64'),
    bytes.toString('base64url'),
    ...inside.filter((form) => form.length > 5),
  ]
  return forms.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')])
}

/** The source of a regular expression, for use with the `i` flag, that finds a value however it is encoded. */
export function secretPattern(value: string): string {
  const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= 16)
  const whole = [value, value.trim().replace(/\s+/g, ' '), ...base64Forms(value), ...lines]
  const longest = Math.min(value.length - 1, LONGEST_PIECE)
  const pieces = Array.from({ length: Math.max(0, longest - SHORTEST_PIECE + 1) }, (_, extra) =>
    escapeRegExp(value.slice(0, SHORTEST_PIECE + extra)),
  )
  return [
    ...Array.from(new Set(whole), spelled),
    ...pieces.map((piece) => `${piece}(?=…|['"]?\\.\\.\\.)`),
  ].join('|')
}
