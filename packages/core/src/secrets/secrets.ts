import { isArtifactPath, usageError } from '@proofrun/results'
import { findScope } from '../attempt/scope.ts'
import { secretPattern } from './pattern.ts'

const BRAND = Symbol.for('proofrun.secret')

/** Stands for a declared secret. It prints as `[secret:name]` and does not hold the value. */
export interface Secret {
  readonly secretName: string
  toString(): string
}

const markerOf = (name: string): string => `[secret:${name}]`

/** Keys whose values are Proofrun's own words and ids. Masking one would break the stored format. */
const STRUCTURAL_KEYS = new Set(
  'type class kind status state mode verdict source attemptId sha256 file'.split(' '),
)

/** The declared secrets, and the masking of their values. */
export class Secrets {
  readonly #values: ReadonlyMap<string, string>
  readonly #names: string[]
  readonly #pattern: RegExp | undefined

  constructor(values: ReadonlyMap<string, string> = new Map()) {
    this.#values = values
    // Longest first, so that a secret which contains another is hidden whole.
    const entries = [...values].toSorted(([, a], [, b]) => b.length - a.length)
    this.#names = entries.map(([name]) => name)
    const markers = this.#names.map((name) => `\\[secret:${name.replace(/\W/g, '\\$&')}\\]`)
    const sources = [...markers, ...entries.map(([, value]) => `(${secretPattern(value)})`)]
    this.#pattern = values.size > 0 ? new RegExp(sources.join('|'), 'gi') : undefined
  }

  get isEmpty(): boolean {
    return !this.#pattern
  }

  /** Replaces each secret by its marker. Masking twice is the same as once. */
  mask(text: string): string {
    if (!this.#pattern) return text
    return text.replace(this.#pattern, (match, ...groups: unknown[]) => {
      const name = this.#names.find((_name, index) => groups[index] !== undefined)
      return name === undefined ? match : markerOf(name)
    })
  }

  /** How many secrets the text holds. */
  count(text: string): number {
    if (!this.#pattern) return 0
    return [...text.matchAll(this.#pattern)].filter((match) => match.slice(1).some(Boolean)).length
  }

  /** A copy of JSON data with every string masked. */
  maskData<Data>(data: Data): Data {
    if (!this.#pattern) return data
    return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
      typeof value === 'string' && !STRUCTURAL_KEYS.has(key) && !isArtifactPath(value)
        ? this.mask(value)
        : value,
    ) as Data
  }

  handle(name: string): Secret {
    this.#valueOf(name)
    const marker = (): string => markerOf(name)
    const inspect = Symbol.for('nodejs.util.inspect.custom')
    const handle = { secretName: name, [BRAND]: true, toString: marker, toJSON: marker, [inspect]: marker }
    return Object.freeze(handle)
  }

  /** The text to type for a string or a handle. */
  reveal(input: unknown): unknown {
    if (typeof input === 'object' && input !== null && BRAND in input) {
      const attempt = findScope()?.part.attempt
      if (attempt) attempt.usedSecret = true
      return this.#valueOf((input as unknown as Secret).secretName)
    }
    const name = typeof input === 'string' ? /\[secret:([\w.-]+)\]/.exec(input)?.[1] : undefined
    if (name === undefined) return input
    throw usageError(
      `The text to send holds the marker ${markerOf(name)}, not the secret's value. Pass the handle itself, outside any string: fill(secret('${name}')).`,
    )
  }

  #valueOf(name: string): string {
    const value = this.#values.get(name)
    if (value !== undefined) return value
    const known = this.isEmpty ? 'None is declared' : `Declared: ${[...this.#values.keys()].join(', ')}`
    throw usageError(
      `There is no secret named "${name}". ${known}. Declare it under \`secrets\` in the Proofrun config.`,
    )
  }
}
