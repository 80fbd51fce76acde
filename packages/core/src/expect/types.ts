import type { Locator } from '../browser/types/locator.ts'
import type { APIResponse } from '../browser/types/network.ts'
import type { TextMatch, UrlMatch } from '../browser/types/options.ts'
import type { Page } from '../browser/types/page.ts'
import type { AriaRole } from '../browser/types/roles.ts'
import type { Secret } from '../secrets/secrets.ts'
import type { RetryOptions } from './retry.ts'

interface Timeout {
  /** Milliseconds to wait for the assertion to hold. `timeouts.assertion` by default. */
  timeout?: number
}
type Caseless = Timeout & { ignoreCase?: boolean }
type TextOptions = Caseless & { useInnerText?: boolean }
type Texts = TextMatch | readonly TextMatch[]

/** Each waits until it holds. One that is about one element fails when several match. */
export interface LocatorMatchers {
  toBeAttached(options?: Timeout & { attached?: boolean }): Promise<void>
  toBeVisible(options?: Timeout & { visible?: boolean }): Promise<void>
  /** Also holds when nothing matches. */
  toBeHidden(options?: Timeout): Promise<void>
  toBeEnabled(options?: Timeout & { enabled?: boolean }): Promise<void>
  toBeDisabled(options?: Timeout): Promise<void>
  toBeEditable(options?: Timeout & { editable?: boolean }): Promise<void>
  toBeChecked(options?: Timeout & { checked?: boolean; indeterminate?: boolean }): Promise<void>
  toBeFocused(options?: Timeout): Promise<void>
  toBeEmpty(options?: Timeout): Promise<void>
  toBeInViewport(options?: Timeout & { ratio?: number }): Promise<void>
  toHaveCount(count: number, options?: Timeout): Promise<void>
  /** The whole text, with whitespace normalised. A list stands for all the matches, in order. */
  toHaveText(expected: Texts, options?: TextOptions): Promise<void>
  /** A part of the text. A list stands for some of the matches, in order. */
  toContainText(expected: Texts, options?: TextOptions): Promise<void>
  toHaveValue(expected: TextMatch | Secret, options?: Timeout): Promise<void>
  /** The selected values of a `<select multiple>`. */
  toHaveValues(expected: readonly TextMatch[], options?: Timeout): Promise<void>
  /** With no value, that the attribute is there. */
  toHaveAttribute(
    name: string,
    ...rest: [value: TextMatch, options?: Caseless] | [options?: Timeout]
  ): Promise<void>
  toHaveId(expected: TextMatch, options?: Timeout): Promise<void>
  /** The whole `class` attribute. */
  toHaveClass(expected: Texts, options?: Timeout): Promise<void>
  /** These classes, in any order and among others. */
  toContainClass(expected: string | readonly string[], options?: Timeout): Promise<void>
  toHaveCSS(
    name: string,
    expected: TextMatch,
    options?: Timeout & { pseudo?: 'before' | 'after' },
  ): Promise<void>
  toHaveJSProperty(name: string, expected: unknown, options?: Timeout): Promise<void>
  toHaveRole(role: AriaRole, options?: Timeout): Promise<void>
  toHaveAccessibleName(expected: TextMatch, options?: Caseless): Promise<void>
  toHaveAccessibleDescription(expected: TextMatch, options?: Caseless): Promise<void>
  toHaveAccessibleErrorMessage(expected: TextMatch, options?: Caseless): Promise<void>
  /** These nodes, in this order, in the form that `ariaSnapshot()` gives. What it leaves out is free. */
  toMatchAriaSnapshot(expected: string, options?: Timeout): Promise<void>
}

export interface PageMatchers {
  toHaveTitle(expected: TextMatch, options?: Caseless): Promise<void>
  /** A string is the whole URL, or its path from `baseURL`. */
  toHaveURL(expected: UrlMatch, options?: Caseless): Promise<void>
  toMatchAriaSnapshot(expected: string, options?: Timeout): Promise<void>
}

type Class = abstract new (...args: never[]) => unknown

/** The same as in Jest and Vitest. */
export interface ValueMatchers<Done> {
  toBe(expected: unknown): Done
  toBeCloseTo(expected: number, digits?: number): Done
  toBeDefined(): Done
  toBeFalsy(): Done
  toBeGreaterThan(expected: number | bigint): Done
  toBeGreaterThanOrEqual(expected: number | bigint): Done
  toBeInstanceOf(expected: Class): Done
  toBeLessThan(expected: number | bigint): Done
  toBeLessThanOrEqual(expected: number | bigint): Done
  toBeNaN(): Done
  toBeNull(): Done
  toBeTruthy(): Done
  toBeUndefined(): Done
  toContain(expected: unknown): Done
  toContainEqual(expected: unknown): Done
  toEqual(expected: unknown): Done
  toHaveLength(expected: number): Done
  toHaveProperty(path: string | readonly (string | number)[], value?: unknown): Done
  toMatch(expected: TextMatch): Done
  toMatchObject(expected: object): Done
  toStrictEqual(expected: unknown): Done
  toThrow(expected?: unknown): Done
  toThrowError(expected?: unknown): Done
}

/** The `this` of a custom matcher. */
export interface MatcherContext {
  isNot: boolean
  promise: '' | 'resolves' | 'rejects'
  /** `timeouts.assertion`. */
  timeout: number
  equals(a: unknown, b: unknown): boolean
  utils: {
    matcherHint(name: string, received?: unknown, expected?: unknown, options?: object): string
    printExpected(value: unknown): string
    printReceived(value: unknown): string
    stringify(value: unknown): string
    diff(a: unknown, b: unknown): string | null
  }
}

interface MatcherResult {
  pass: boolean
  message: () => string
}

type CustomMatchers = Record<
  string,
  (this: MatcherContext, received: never, ...args: never[]) => MatcherResult | Promise<MatcherResult>
>

type Applied<Custom, Subject, Done> = {
  [
    Name in keyof Custom as Custom[Name] extends (received: infer Takes, ...args: never[]) => unknown
      ? [Subject] extends [Takes]
        ? Name
        : never
      : never
  ]: Custom[Name] extends (received: never, ...args: infer Args) => infer Result
    ? (...args: Args) => Result extends Promise<unknown> ? Promise<void> : Done
    : never
}

type OnValue<Subject, Custom, Done> = ValueMatchers<Done> & Applied<Custom, Subject, Done>
type Negatable<Family> = Family & { not: Family }

type Specific<Subject, OnPage> = Subject extends Locator
  ? LocatorMatchers & OnPage
  : Subject extends Page
    ? PageMatchers & OnPage
    : Subject extends Pick<APIResponse, 'ok' | 'status' | 'text'>
      ? { toBeOK(): Promise<void> }
      : Subject extends () => unknown
        ? {
            /** Runs the function until it no longer throws. Without `timeout`, until the test's time is up. */
            toPass(options?: RetryOptions): Promise<void>
          }
        : Subject extends { image(): Promise<Buffer> }
          ? OnPage
          : unknown

type Matchers<Subject, OnPage, Custom> = Negatable<
  OnValue<Subject, Custom, void> & Specific<Subject, OnPage>
> & {
  resolves: Negatable<OnValue<Awaited<Subject>, Custom, Promise<void>>>
  rejects: Negatable<OnValue<never, Custom, Promise<void>>>
}

/** Each stands for a value inside what `toEqual` and its kin expect. */
interface Placeholders {
  arrayContaining(items: readonly unknown[]): unknown
  arrayOf(item: unknown): unknown
  closeTo(value: number, digits?: number): unknown
  objectContaining(part: object): unknown
  stringContaining(part: string): unknown
  stringMatching(pattern: TextMatch): unknown
}

/** The `expect` function, over the matchers that extensions add to pages and locators, and the user's own. */
export interface ExpectType<OnPage, Custom = object> extends Placeholders {
  <Subject>(subject: Subject, message?: string | { message?: string }): Matchers<Subject, OnPage, Custom>
  /** A failed soft assertion fails the test, but lets it go on. */
  soft: ExpectType<OnPage, Custom>
  /**
   * Calls the function until its value matches.
   *
   * @example
   * await expect.poll(() => inbox.count()).toBe(1)
   */
  poll<Value>(
    read: () => Value | Promise<Value>,
    options?: string | (RetryOptions & { message?: string }),
  ): Negatable<OnValue<Value, Custom, Promise<void>>>
  configure(defaults: { timeout?: number; soft?: boolean; message?: string }): ExpectType<OnPage, Custom>
  /** An `expect` with more matchers. */
  extend<More extends CustomMatchers>(matchers: More): ExpectType<OnPage, Custom & More>
  any(type: Class | SymbolConstructor | BigIntConstructor): unknown
  anything(): unknown
  not: Placeholders
}

/** The `expect` that has the custom matchers of all the given ones. */
export type MergedExpect<Expects extends unknown[], OnPage, Custom = object> = Expects extends [
  ExpectType<OnPage, infer More>,
  ...infer Rest,
]
  ? MergedExpect<Rest, OnPage, Custom & More>
  : ExpectType<OnPage, Custom>
