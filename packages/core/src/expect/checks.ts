import { usageError } from '@proofrun/results'
import { unsupported } from '../browser/faults.ts'
import { formatTree } from '../browser/tree.ts'
import type { TextMatch, UrlMatch } from '../browser/types/options.ts'
import { asyncAnswerError } from '../browser/url-answer.ts'
import { isOptions } from '../options.ts'
import { normalizeText, show } from '../show.ts'
import { matchesTemplate, parseTemplate } from './aria-template.ts'
import * as inPage from './in-page.ts'
import {
  counted,
  fromAll,
  fromDriver,
  fromOne,
  fromPage,
  hasRole,
  matchCount,
  ownNode,
  plainTree,
  type Read,
} from './readings.ts'
import { matchesList, matchesText, requireText, type TextRules } from './text.ts'
import type { LocatorMatchers, PageMatchers } from './types.ts'
import { areEqual } from './values.ts'

/** A matcher: a reading, and a comparison. */
export interface Check<Value = unknown> {
  read: Read<Value>
  holds(value: Value): boolean
  expected: string
  received?(value: Value): string
  /** What the comparison gives when nothing matches. Without it that fails, with or without `.not`. */
  ifAbsent?: boolean
}

type Texts = TextMatch | readonly TextMatch[]

const isList = (expected: Texts): expected is readonly TextMatch[] => Array.isArray(expected)
const check = <Value>(parts: Check<Value>): Check => parts

function state(read: Read<boolean>, [yes, no]: [string, string], wanted = true, absent?: boolean): Check {
  const received = (value: boolean): string => (value ? yes : no)
  return check({
    read,
    holds: (value) => value === wanted,
    expected: received(wanted),
    received,
    ifAbsent: absent === undefined ? absent : absent === wanted,
  })
}

/** Ordinary runs of whitespace are tidied. Any other kind stays, to be shown as an escape. */
const tidy = (raw: string): string => raw.replace(/[ \t\r\n]+/g, ' ').trim()

function text(read: Read<string | null>, expected: TextMatch, rules: TextRules = {}): Check {
  requireText(expected)
  return check({
    read,
    holds: (value) => value !== null && matchesText(value, expected, rules),
    expected: `${rules.part ? 'text with ' : ''}${show(expected)}`,
    received: (value) => (value === null ? 'no such attribute' : show(rules.verbatim ? value : tidy(value))),
  })
}

function list(read: Read<(string | null)[]>, expected: readonly TextMatch[], rules: TextRules): Check {
  if (!isList(expected)) throw usageError(`The expected value must be a list, but it is ${show(expected)}.`)
  for (const each of expected) requireText(each)
  if (rules.part && expected.length === 0)
    throw usageError('An empty list is contained in anything. Use toHaveCount(0) to expect no match.')
  return check({
    read,
    holds: (values) =>
      matchesList(values, expected, !rules.part, (value, each) => matchesText(value ?? '', each, rules)),
    expected: show(expected),
    received: (values) => show(values.map((value) => tidy(value ?? ''))),
  })
}

function elementText(
  expected: Texts,
  { useInnerText = false, ...rules }: TextRules & { useInnerText?: boolean },
): Check {
  return isList(expected)
    ? list(fromAll(inPage.texts, useInnerText), expected, rules)
    : text(fromOne(inPage.texts, useInnerText), expected, rules)
}

function orEmpty(read: Read<string | null>): Read<string> {
  return async (...args) => {
    const { count, value } = await read(...args)
    return { count, value: value ?? '' }
  }
}

function hasClasses(received: string | null, expected: string): boolean {
  const present = normalizeText(received ?? '').split(' ')
  return normalizeText(expected)
    .split(' ')
    .every((name) => present.includes(name))
}

const visible = (wanted: boolean): Check =>
  state(fromDriver('isVisible'), ['visible', 'hidden'], wanted, false)
const enabled = (wanted: boolean): Check => state(fromDriver('isEnabled'), ['enabled', 'disabled'], wanted)
const VERBATIM = { verbatim: true }

type Checks<Matchers> = {
  [Name in keyof Matchers]: Matchers[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => Check | Promise<Check>
    : never
}

async function ariaSnapshot(
  source: string,
  read: Read<Parameters<typeof matchesTemplate>[0]>,
): Promise<Check> {
  requireText(source)
  const template = await parseTemplate(source)
  const indent = /^\s*?( *)\S/.exec(source)?.[1] ?? ''
  const expected = `\n${source
    .replace(new RegExp(`^${indent}`, 'gm'), '')
    .trim()
    .replace(/^/gm, '  ')}`
  return check({
    read,
    holds: (tree) => matchesTemplate(tree, template),
    expected,
    received: (tree) => `\n${formatTree(tree, '  ')}`,
  })
}

export const LOCATOR_CHECKS: Checks<LocatorMatchers> = {
  toBeAttached: (options) =>
    state(
      counted(async () => true),
      ['attached', 'detached'],
      options?.attached,
      false,
    ),
  toBeVisible: (options) => visible(options?.visible ?? true),
  toBeHidden: () => visible(false),
  toBeEnabled: (options) => enabled(options?.enabled ?? true),
  toBeDisabled: () => enabled(false),
  toBeEditable: (options) => state(fromDriver('isEditable'), ['editable', 'read-only'], options?.editable),
  toBeChecked: (options) =>
    options?.indeterminate
      ? state(fromOne(inPage.indeterminate), ['indeterminate', 'not indeterminate'])
      : state(fromDriver('isChecked'), ['checked', 'unchecked'], options?.checked),
  toBeFocused: () => state(fromOne(inPage.focus), ['focused', 'not focused']),
  toBeEmpty: () =>
    check({ read: fromOne(inPage.contents), holds: (value) => value === '', expected: 'empty' }),
  toBeInViewport: ({ ratio = 0 } = {}) =>
    check({
      read: fromOne<number, undefined>(inPage.viewportShares),
      holds: (share) => share > 0 && share > ratio - 1e-9,
      expected: ratio > 0 ? `at least ${ratio * 100}% in the viewport` : 'in the viewport',
      received: (share) => `${Math.round(share * 100)}% in the viewport`,
      ifAbsent: false,
    }),
  toHaveCount(count) {
    if (!Number.isInteger(count) || count < 0)
      throw usageError(`The expected count must be a whole number, but it is ${show(count)}.`)
    return check({ read: matchCount, holds: (value) => value === count, expected: String(count) })
  },
  toHaveText: (expected, options) => elementText(expected, { ...options }),
  toContainText: (expected, options) => elementText(expected, { ...options, part: true }),
  toHaveValue: (expected) => text(fromDriver('inputValue'), expected as TextMatch, VERBATIM),
  toHaveValues: (expected) => list(fromOne(inPage.selectedValues), expected, VERBATIM),
  toHaveAttribute(name, ...rest) {
    const [expected, options] = rest
    const read = fromOne(inPage.attributes, name)

    // An unset variable as the value must not turn this into a check for presence.
    if (rest.length > 0 && !isOptions(expected))
      return text(read, expected as TextMatch, { ...(options as TextRules), ...VERBATIM })
    const received = (value: string | null): string =>
      value === null ? 'no such attribute' : `${name}=${show(value)}`
    return check({ read, holds: (value) => value !== null, expected: `the attribute ${name}`, received })
  },
  toHaveId: (expected) => text(orEmpty(fromOne(inPage.attributes, 'id')), expected, VERBATIM),
  toHaveClass: (expected) =>
    isList(expected)
      ? list(fromAll(inPage.attributes, 'class'), expected, VERBATIM)
      : text(orEmpty(fromOne(inPage.attributes, 'class')), expected, VERBATIM),
  toContainClass(expected) {
    if ([expected].flat().some((each) => typeof each !== 'string'))
      throw usageError('toContainClass takes class names as strings.')
    return typeof expected === 'string'
      ? check<string | null>({
          read: fromOne(inPage.attributes, 'class'),
          holds: (value) => hasClasses(value, expected),
          expected: `classes with ${show(expected)}`,
        })
      : check<(string | null)[]>({
          read: fromAll(inPage.attributes, 'class'),
          holds: (values) => matchesList(values, expected, true, hasClasses),
          expected: show(expected),
        })
  },
  toHaveCSS(name, expected, options) {
    if (/^[a-z]+[A-Z]/.test(name)) {
      const dashed = name.replace(/[A-Z]/g, '-$&').toLowerCase()
      throw usageError(`toHaveCSS takes the name that a style sheet has: "${dashed}", not "${name}".`)
    }
    return text(fromOne(inPage.styles, [name, options?.pseudo]), expected, VERBATIM)
  },
  toHaveJSProperty: (name, expected) =>
    check({
      read: fromOne(inPage.properties, name),
      holds: (value) => areEqual(value, expected),
      expected: show(expected),
    }),
  toHaveRole: (role) =>
    text(
      counted(async (tab, steps) =>
        (await hasRole(tab, steps, role)) ? role : ((await ownNode(tab, steps))?.role ?? ''),
      ),
      role,
    ),
  toHaveAccessibleName: (expected, options) =>
    text(
      counted(async (tab, steps) => (await ownNode(tab, steps))?.name ?? ''),
      expected,
      options,
    ),
  toHaveAccessibleDescription: (expected, options) =>
    text(fromOne(inPage.descriptions, 'description'), expected, options),
  toHaveAccessibleErrorMessage: (expected, options) =>
    text(fromOne(inPage.descriptions, 'error'), expected, options),
  toMatchAriaSnapshot: (source) => ariaSnapshot(source, counted(plainTree)),
}

function accepts(test: (url: URL) => unknown, url: string): boolean {
  const answer = test(new URL(url))
  const mistake = asyncAnswerError(answer, 'toHaveURL')
  if (mistake) throw mistake
  return !!answer
}

function address(expected: UrlMatch, ignoreCase: boolean | undefined): Check {
  if (typeof expected !== 'function') requireText(expected)
  return check<{ url: string; base: string | undefined }>({
    read: fromPage(({ driver, session }) => {
      if (driver!.widgets) throw unsupported(session, 'toHaveURL(), since a native app has no address')
      return { url: driver!.url(), base: session.options.baseURL }
    }),
    holds({ url, base }) {
      if (typeof expected === 'function') return accepts(expected, ignoreCase ? url.toLowerCase() : url)
      const whole =
        typeof expected === 'string' && URL.canParse(expected, base) ? new URL(expected, base).href : expected
      return matchesText(url, whole, { ignoreCase, verbatim: true })
    },
    expected: typeof expected === 'function' ? 'a URL that the function accepts' : show(expected),
    received: ({ url }) => show(url),
  })
}

export const PAGE_CHECKS: Checks<PageMatchers> = {
  toHaveTitle: (expected, options) =>
    text(
      fromPage((tab) => tab.driver!.commands.title()),
      expected,
      options,
    ),
  toHaveURL: (expected, options) => address(expected, options?.ignoreCase),
  toMatchAriaSnapshot: (source) => ariaSnapshot(source, fromPage(plainTree)),
}
