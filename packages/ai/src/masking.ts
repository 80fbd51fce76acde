import { escapeRegExp, type Target } from '@proofrun/core'

const USER_INFO = /\b(https?:\/\/)[^\s/?#@]*@/g
const LONGEST_PATTERN = 1000

/** One character as an app may write it: plainly, or escaped for JSON or for any part of an address. */
function spellingsOf(character: string): string {
  const escaped = [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('')
  const spellings = [character, JSON.stringify(character).slice(1, -1), escaped, escaped.toUpperCase()]
  if (character === ' ') spellings.push('+')
  return `(?:${[...new Set(spellings)].toReversed().map(escapeRegExp).join('|')})`
}

/** A regular expression has a limit of size, so a very long password is known by how it starts. */
function patternOf(password: string): RegExp {
  const start = Array.from(password).slice(0, LONGEST_PATTERN)
  const rest = start.length === LONGEST_PATTERN ? '.*' : ''
  return new RegExp(start.map(spellingsOf).join('') + rest, 'g')
}

export function withoutPasswords(text: string, passwords: Iterable<string>): string {
  return [...passwords]
    .filter(Boolean)
    .toSorted((a, b) => b.length - a.length)
    .map(patternOf)
    .reduce((rest, password) => rest.replace(password, '•••'), text.replace(USER_INFO, '$1'))
}

/** Also takes out typed passwords, which an app may log or put in an address, and the credentials of addresses. */
export function withoutSecrets(text: string, { tab }: Target): string {
  return withoutPasswords(tab.session.host.secrets.mask(text), tab.session.passwords)
}
