import type { LessonAction } from '../types.ts'

type Query = Record<string, unknown>

type SameText = (named: string, taken: string) => boolean

/** A `{name}` of a step's values. A `{{secret:name}}` is never filled in, so it stays as it is. */
const VALUE = /(?<!\{)\{[\w.-]+\}(?!\})/g

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase()

/** What `text` has in place of each `{name}` of `template`. Undefined when it differs elsewhere. */
function fillsOf(template: string, text: string): string[] | undefined {
  const [first = '', ...rest] = template.split(VALUE)
  const last = rest.pop()
  if (last === undefined) return first === text ? [] : undefined
  if (!text.startsWith(first) || !text.endsWith(last)) return undefined
  const fills: string[] = []
  let at = first.length
  for (const part of rest) {
    const end = text.indexOf(part, at)
    if (end < 0) return undefined
    fills.push(text.slice(at, end))
    at = end + part.length
  }
  const end = text.length - last.length
  return end < at ? undefined : [...fills, text.slice(at, end)]
}

const literally: SameText = (named, taken) => named === taken

function sameText(a: unknown, b: unknown, same: SameText = literally): boolean {
  return typeof a === 'string' && typeof b === 'string' ? same(plain(a), plain(b)) : a === b
}

const isQuery = (value: unknown): value is Query => typeof value === 'object' && value !== null
const labelOf = ({ name, text }: Query): unknown => name ?? text

/** A model words one target in several ways, so `name` and `text` are alike, and a role may be left out. */
export function sameTarget(a: unknown, b: unknown, same?: SameText): boolean {
  if (!isQuery(a) || !isQuery(b)) return a === b
  return (
    sameText(labelOf(a), labelOf(b), same) &&
    (a.role === undefined || b.role === undefined || sameText(a.role, b.role)) &&
    ['column', 'has'].every((key) => sameText(a[key], b[key], same)) &&
    ['within', 'near'].every((key) => sameTarget(a[key], b[key], same))
  )
}

const TAKE_A_VALUE = new Set(['fill', 'press', 'select', 'goto'])

/**
 * Whether `taken` does what `named` says. A value or a screen that `named` leaves out may be any. In recorded actions
 * a `{name}` stands for itself alone.
 */
export function isAction(named: LessonAction, taken: LessonAction, same?: SameText): boolean {
  return (
    named.action === taken.action &&
    (named.screen === undefined || taken.screen === undefined || named.screen === taken.screen) &&
    sameTarget(named.target, taken.target, same) &&
    (named.value === undefined || !TAKE_A_VALUE.has(named.action) || sameText(named.value, taken.value, same))
  )
}

function unescaped(address: string): string {
  try {
    return plain(decodeURIComponent(address))
  } catch {
    return address
  }
}

/**
 * Whether a fresh answer, which spells values out, is a recorded action, which names them. Values are not recorded,
 * so what stands for a `{name}` must stand for it in the instruction too, as the planner was given it.
 */
export function spellsOut(
  named: LessonAction,
  answer: LessonAction,
  instruction: { written: string; given: string },
): boolean {
  const [written, given] = [plain(instruction.written), plain(instruction.given)]
  return isAction(named, answer, (template, text) => {
    const fills = fillsOf(template, text)
    if (!fills) return false
    return (template.match(VALUE) ?? []).every((name, index) => {
      const fill = fills[index]!
      const spellings = named.action === 'goto' ? [fill, unescaped(fill)] : [fill]
      return fill === name || spellings.some((each) => fillsOf(written.split(name).join(each), given))
    })
  })
}

export function isAmong(named: LessonAction[] = [], taken: LessonAction): boolean {
  return named.some((each) => isAction(each, taken))
}

export function sameActions(named: LessonAction[] = [], taken: LessonAction[] = []): boolean {
  return named.length === taken.length && named.every((each, index) => isAction(each, taken[index]!))
}
