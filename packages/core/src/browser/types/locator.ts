import type { Secret } from '../../secrets/secrets.ts'
import type {
  Box,
  Clicking,
  DomElement,
  Dragging,
  ElementFunction,
  Files,
  Forcing,
  Pointing,
  ScreenshotOptions,
  SwipeDirection,
  Swiping,
  TextMatch,
  Typing,
  Waiting,
} from './options.ts'
import type { Page } from './page.ts'
import type { AriaRole } from './roles.ts'

export interface RoleOptions {
  name?: TextMatch
  description?: TextMatch
  exact?: boolean
  checked?: boolean
  disabled?: boolean
  expanded?: boolean
  includeHidden?: boolean
  level?: number
  pressed?: boolean
  selected?: boolean
}

export interface FilterOptions {
  has?: Locator
  hasNot?: Locator
  hasText?: TextMatch
  hasNotText?: TextMatch
  visible?: boolean
}

/** The ways to find elements in a page, a frame or another element. */
export interface Finders {
  /** By CSS, or by XPath when it starts with `//` or `..`. CSS looks into open shadow DOM. */
  locator(selector: string | Locator, options?: Omit<FilterOptions, 'visible'>): Locator
  /**
   * By what the element is to a user, which is the way that breaks least.
   *
   * @example
   * page.getByRole('button', { name: 'Check out' })
   */
  getByRole(role: AriaRole, options?: RoleOptions): Locator
  getByText(text: TextMatch, options?: { exact?: boolean }): Locator
  getByLabel(text: TextMatch, options?: { exact?: boolean }): Locator
  getByPlaceholder(text: TextMatch, options?: { exact?: boolean }): Locator
  getByAltText(text: TextMatch, options?: { exact?: boolean }): Locator
  getByTitle(text: TextMatch, options?: { exact?: boolean }): Locator
  /** By `data-testid`, or the attribute that the option `testIdAttribute` names. */
  getByTestId(testId: TextMatch): Locator
  /** The inside of an iframe. */
  frameLocator(selector: string): FrameLocator
}

export interface FrameLocator extends Finders {
  first(): FrameLocator
  last(): FrameLocator
  nth(index: number): FrameLocator
  /** The iframe element itself. */
  owner(): Locator
}

type Choice = { value?: string; label?: string; index?: number }

/** Each waits until exactly one element matches and can take the action. */
export interface ElementActions {
  click(options?: Clicking): Promise<void>
  dblclick(options?: Omit<Clicking, 'clickCount'>): Promise<void>
  /** Needs the option `hasTouch`. */
  tap(options?: Pointing): Promise<void>
  /**
   * Draws a finger across the element. For native apps only.
   *
   * @example
   * await page.getByRole('listitem').first().swipe('left')
   */
  swipe(direction: SwipeDirection, options?: Swiping): Promise<void>
  hover(options?: Pointing): Promise<void>
  /** Replaces the field's value. */
  fill(value: string | Secret, options?: Forcing): Promise<void>
  clear(options?: Forcing): Promise<void>
  /** One key or combination, such as `Enter` or `Control+A`. */
  press(key: string, options?: Typing): Promise<void>
  /** Types key by key. */
  pressSequentially(text: string | Secret, options?: Typing): Promise<void>
  check(options?: Pointing): Promise<void>
  uncheck(options?: Pointing): Promise<void>
  setChecked(checked: boolean, options?: Pointing): Promise<void>
  /** A string is an option's value or label. Gives the values now selected. */
  selectOption(
    values: null | string | Choice | readonly string[] | readonly Choice[],
    options?: Forcing,
  ): Promise<string[]>
  selectText(options?: Forcing): Promise<void>
  setInputFiles(files: Files, options?: Waiting): Promise<void>
  drop(payload: { files?: Files; data?: Record<string, string> }, options?: Pointing): Promise<void>
  focus(options?: Waiting): Promise<void>
  blur(options?: Waiting): Promise<void>
  dispatchEvent(type: string, eventInit?: object, options?: Waiting): Promise<void>
  scrollIntoViewIfNeeded(options?: Waiting): Promise<void>
}

/** Each reads once. To wait for a value, use `expect(locator)`. */
export interface ElementReads {
  count(): Promise<number>
  textContent(options?: Waiting): Promise<string | null>
  innerText(options?: Waiting): Promise<string>
  innerHTML(options?: Waiting): Promise<string>
  allTextContents(): Promise<string[]>
  allInnerTexts(): Promise<string[]>
  inputValue(options?: Waiting): Promise<string>
  getAttribute(name: string, options?: Waiting): Promise<string | null>
  boundingBox(options?: Waiting): Promise<Box | null>
  isVisible(options?: Waiting): Promise<boolean>
  isHidden(options?: Waiting): Promise<boolean>
  isChecked(options?: Waiting): Promise<boolean>
  isDisabled(options?: Waiting): Promise<boolean>
  isEditable(options?: Waiting): Promise<boolean>
  isEnabled(options?: Waiting): Promise<boolean>
  evaluate<Value, Arg = undefined, On = DomElement>(
    fn: ElementFunction<On, Arg, Value>,
    arg?: Arg,
    options?: Waiting,
  ): Promise<Value>
  evaluateAll<Value, Arg = undefined, On = DomElement>(
    fn: ElementFunction<On[], Arg, Value>,
    arg?: Arg,
  ): Promise<Value>
}

export type ElementState = 'attached' | 'detached' | 'visible' | 'hidden'

/** A way to find elements. It finds them anew at each use, so it never goes stale. */
export interface Locator extends Finders, ElementActions, ElementReads {
  filter(options?: FilterOptions): Locator
  /** Elements that both locators match. */
  and(other: Locator): Locator
  or(other: Locator): Locator
  /** These elements, looked for inside another. */
  within(outer: Locator): Locator
  visible(): Locator
  first(): Locator
  last(): Locator
  nth(index: number): Locator
  /** One locator for each element that matches now. Does not wait. */
  all(): Promise<Locator[]>
  /** The inside of this iframe. */
  contentFrame(): FrameLocator
  /** Gives the locator a name for steps and messages. */
  describe(description: string): Locator
  description(): string | null
  page(): Page
  dragTo(target: Locator, options?: Dragging): Promise<void>
  /** The same as `pressSequentially`. */
  type(text: string | Secret, options?: Typing): Promise<void>
  /** Waits until the element is `visible`, or in the given state. */
  waitFor(options?: Waiting & { state?: ElementState }): Promise<void>
  screenshot(options?: Omit<ScreenshotOptions, 'clip' | 'fullPage'>): Promise<Buffer>
  /** The accessibility tree as YAML, without the values of password fields. */
  ariaSnapshot(options?: Waiting): Promise<string>
  /** The driver's own locator. What you do with it is neither recorded nor masked. */
  native<Native = unknown>(): Promise<Native>
  toString(): string
}
