import { ProofrunError } from '@proofrun/results'
import { Fault } from '../fault.ts'

const numbered = (prefix: string, from: number, count: number, code: number): [string, number][] =>
  Array.from({ length: count }, (_item, index) => [`${prefix}${from + index}`, code + index])

/** WebDriver gives each key that types nothing a character of the private use area, from U+E000. */
const SPECIAL: [string, number][] = [
  ...Object.entries({
    Backspace: 0x03,
    Tab: 0x04,
    Enter: 0x06,
    NumpadEnter: 0x07,
    Shift: 0x08,
    Control: 0x09,
    Alt: 0x0a,
    Pause: 0x0b,
    Escape: 0x0c,
    PageUp: 0x0e,
    PageDown: 0x0f,
    End: 0x10,
    Home: 0x11,
    ArrowLeft: 0x12,
    ArrowUp: 0x13,
    ArrowRight: 0x14,
    ArrowDown: 0x15,
    Insert: 0x16,
    Delete: 0x17,
    NumpadMultiply: 0x24,
    NumpadAdd: 0x25,
    NumpadSubtract: 0x27,
    NumpadDecimal: 0x28,
    NumpadDivide: 0x29,
    Meta: 0x3d,
    ShiftRight: 0x50,
    ControlRight: 0x51,
    AltRight: 0x52,
    MetaRight: 0x53,
  }),
  ...numbered('Numpad', 0, 10, 0x1a),
  ...numbered('F', 1, 12, 0x31),
]

const VALUES = new Map([
  ...SPECIAL.map(([name, code]) => [name, String.fromCodePoint(0xe000 + code)] as const),
  ...Object.entries({
    Space: ' ',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    Backslash: '\\',
    BracketLeft: '[',
    BracketRight: ']',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
])

const ALIASES = new Map([
  ['\n', 'Enter'],
  ['\r', 'Enter'],
  ['ControlOrMeta', process.platform === 'darwin' ? 'Meta' : 'Control'],
  ...['Shift', 'Control', 'Alt', 'Meta'].map((name) => [`${name}Left`, name] as const),
])

const BEYOND_WEBDRIVER =
  /^(?:CapsLock|NumLock|ScrollLock|PrintScreen|ContextMenu|AltGraph|AudioVolume(?:Mute|Down|Up)|MediaTrack(?:Next|Previous)|MediaPlayPause)$/

/** Whether a US keyboard has a key for this character. */
export const hasKey = (character: string): boolean => /^[ -~\n\r]$/.test(character)

/** The WebDriver value of a key that Playwright names so. */
export function valueOfKey(key: string): string {
  const name = ALIASES.get(key) ?? key
  const value = VALUES.get(name) ?? /^(?:Key(?=[A-Z])|Digit(?=\d))(.)$/.exec(name)?.[1]?.toLowerCase()
  if (value !== undefined || hasKey(name)) return value ?? name
  if (BEYOND_WEBDRIVER.test(name)) throw new ProofrunError('unsupported', `WebDriver has no key ${name}.`)
  throw new Fault('other', `Unknown key: ${JSON.stringify(key)}`, { inputMayBeSent: false })
}

/** `Control++` is Control and the plus key. */
export const keysOf = (combination: string): string[] =>
  (combination.match(/(?<=^|\+)(?:\+(?=\+|$)|[^+]+)/g) ?? [combination]).map(valueOfKey)
