import { escapeRegExp } from '@proofrun/core'
import { fillIn, fold, TOKEN, type Values } from '../pins/pattern.ts'
import type { PinQuery } from '../pins/types.ts'
import type { Action } from './action.ts'

const SECRET = /\{\{secret:([\w.-]+)\}\}/g
/** A shorter value is known only as a whole string: the 1 of "Step 1" is seldom the quantity. */
const SHORTEST_PART = 3
const TEXT_KEYS = ['name', 'text', 'has', 'column'] as const

export const secretsIn = (text: string): string[] => [...text.matchAll(SECRET)].map(([, name]) => name!)

/** Puts `{name}` where a value stands as whole words. The inverse of `fillIn`. */
export function withNames(text: string, values: Values, anyCase = false): string {
  const normal = anyCase ? fold : String
  const known = [...values].filter(([, value]) => value).toSorted(([, a], [, b]) => b.length - a.length)
  const nameOf = (part: string): string | undefined => {
    const name = known.find(([, value]) => normal(value) === normal(part))?.[0]
    return name && `{${name}}`
  }
  const whole = nameOf(text)
  const parts = known.filter(([, { length }]) => length >= SHORTEST_PART && length <= text.length)
  if (whole || parts.length === 0) return whole ?? text
  const words = parts.map(([, value]) => escapeRegExp(value)).join('|')
  const edge = String.raw`[^\s!-/:-@[-\x60{-~]`
  const pattern = `${SECRET.source}|${TOKEN.source}|(?<!${edge})(?:${words})(?!${edge})`
  return text.replace(new RegExp(pattern, anyCase ? 'gi' : 'g'), (part) => nameOf(part) ?? part)
}

function mapTexts(query: PinQuery, change: (text: string) => string): PinQuery {
  const copy = { ...query }
  for (const key of TEXT_KEYS) if (query[key] !== undefined) copy[key] = change(query[key])
  for (const key of ['within', 'near'] as const) if (query[key]) copy[key] = mapTexts(query[key], change)
  return copy
}

export function textsOf(query: PinQuery | undefined): string[] {
  if (!query) return []
  return [...TEXT_KEYS.flatMap((key) => query[key] ?? []), ...textsOf(query.within), ...textsOf(query.near)]
}

/** In an address, values are escaped. */
const spellingsFor = ({ action }: Action, values: Values): Values =>
  action === 'goto'
    ? new Map(
        [...values].map(([name, value]) => [
          name,
          /^(?:\/|https?:)/.test(value) ? value : encodeURIComponent(value),
        ]),
      )
    : values

/** The action as a pin keeps it. */
export function generalised(given: Action, values: Values): Action {
  const { action, target, value } = given
  return {
    action,
    ...(target && { target: mapTexts(target, (text) => withNames(text, values, true)) }),
    ...(value !== undefined && { value: withNames(value, spellingsFor(given, values), action === 'select') }),
  }
}

/** The action with these values. A secret stays a placeholder. */
export function filled(given: Action, values: Values): Action {
  const { action, target, value } = given
  return {
    action,
    ...(target && { target: mapTexts(target, (text) => fillIn(text, values)) }),
    ...(value !== undefined && { value: fillIn(value, spellingsFor(given, values)) }),
  }
}

/**
 * The values that these actions are right for only as they are now: one that no action names may have decided
 * what was clicked, and of two that are equal nothing shows which was meant.
 */
export function boundValues(actions: readonly Action[], values: Values): string[] {
  const written = actions.flatMap(({ target, value = '' }) => [...textsOf(target), value]).join('\n')
  const all = [...values.values()].map(fold)
  return [...values]
    .filter(
      ([name, value]) =>
        !written.includes(`{${name}}`) || all.indexOf(fold(value)) !== all.lastIndexOf(fold(value)),
    )
    .map(([name]) => name)
}
