import type { LessonAction } from '../types.ts'

type Query = Record<string, unknown>

/** A `{name}` of a step's values. A `{{secret:name}}` is never filled in, so it stays as it is. */
const VALUE = /(?<!\{)\{[\w.-]+\}(?!\})/

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase()

/** Whether `text` is `template` with something in place of each `{name}`. */
function fits(template: string, text: string): boolean {
  const [first = '', ...rest] = template.split(VALUE)
  const last = rest.pop()
  if (last === undefined) return first === text
  if (!text.startsWith(first)) return false
  let at = first.length
  for (const part of rest) {
    at = text.indexOf(part, at)
    if (at < 0) return false
    at += part.length
  }
  return text.length - last.length >= at && text.endsWith(last)
}

function sameText(a: unknown, b: unknown): boolean {
  if (typeof a !== 'string' || typeof b !== 'string') return a === b
  return fits(plain(a), plain(b)) || fits(plain(b), plain(a))
}

const isQuery = (value: unknown): value is Query => typeof value === 'object' && value !== null
const labelOf = ({ name, text }: Query): unknown => name ?? text

/** A model words one target in several ways, so `name` and `text` are alike, and a role may be left out. */
export function sameTarget(a: unknown, b: unknown): boolean {
  if (!isQuery(a) || !isQuery(b)) return a === b
  return (
    sameText(labelOf(a), labelOf(b)) &&
    (a.role === undefined || b.role === undefined || sameText(a.role, b.role)) &&
    ['column', 'has'].every((key) => sameText(a[key], b[key])) &&
    ['within', 'near'].every((key) => sameTarget(a[key], b[key]))
  )
}

const TAKE_A_VALUE = new Set(['fill', 'press', 'select', 'goto'])

/** Whether `taken` does what `named` says. A value or a screen that `named` leaves out may be any. */
export function isAction(named: LessonAction, taken: LessonAction): boolean {
  return (
    named.action === taken.action &&
    (named.screen === undefined || taken.screen === undefined || named.screen === taken.screen) &&
    sameTarget(named.target, taken.target) &&
    (named.value === undefined || !TAKE_A_VALUE.has(named.action) || sameText(named.value, taken.value))
  )
}

export function isAmong(named: LessonAction[] = [], taken: LessonAction): boolean {
  return named.some((each) => isAction(each, taken))
}

export function sameActions(named: LessonAction[] = [], taken: LessonAction[] = []): boolean {
  return named.length === taken.length && named.every((each, index) => isAction(each, taken[index]!))
}
