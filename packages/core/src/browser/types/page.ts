import type { BrowserContext, Scripting, Timing } from './context.ts'
import type { ConsoleMessage, Emitter, PageEvents, Predicate } from './events.ts'
import type { Clock, Keyboard, Mouse, Touchscreen } from './input.ts'
import type { ElementState, Finders, Locator } from './locator.ts'
import type { Request, Response, Routing } from './network.ts'
import type {
  DomElement,
  Dragging,
  ElementFunction,
  LoadState,
  Navigating,
  PageFunction,
  ScreenshotOptions,
  Size,
  SwipeDirection,
  Swiping,
  UrlMatch,
  Waiting,
} from './options.ts'
import type { APIRequestContext } from './request.ts'

export interface HandlerOptions {
  times?: number
  /** Goes on without waiting for the overlay to be hidden. */
  noWaitAfter?: boolean
}

export interface Media {
  colorScheme?: 'light' | 'dark' | 'no-preference' | null
  contrast?: 'more' | 'no-preference' | null
  forcedColors?: 'active' | 'none' | null
  reducedMotion?: 'reduce' | 'no-preference' | null
}

interface Tag {
  content?: string
  path?: string
  url?: string
}

interface PdfOptions {
  path?: string
  format?: string
  landscape?: boolean
  printBackground?: boolean
  scale?: number
  margin?: Partial<Record<'top' | 'right' | 'bottom' | 'left', string | number>>
}

/** What a page asks of its driver, under the same names. */
export interface PageCommands extends Routing, Scripting {
  /** A path is taken from `baseURL`. An HTTP error status is no failure: read it from the response. */
  goto(url: string, options?: Navigating & { referer?: string }): Promise<Response | null>
  reload(options?: Navigating): Promise<Response | null>
  goBack(options?: Navigating): Promise<Response | null>
  goForward(options?: Navigating): Promise<Response | null>
  setContent(html: string, options?: Navigating): Promise<void>
  title(): Promise<string>
  content(): Promise<string>
  /**
   * @example
   * const theme = await page.evaluate((key) => localStorage.getItem(key), 'theme')
   */
  evaluate<Value, Arg = undefined>(fn: PageFunction<Arg, Value>, arg?: Arg): Promise<Value>
  addScriptTag(tag: Tag & { type?: string }): Promise<void>
  addStyleTag(tag: Tag): Promise<void>
  setViewportSize(size: Size): Promise<void>
  emulateMedia(media?: Media & { media?: 'screen' | 'print' | null }): Promise<void>
  bringToFront(): Promise<void>
  /** Draws a finger across the screen. For native apps only. */
  swipe(direction: SwipeDirection, options?: Swiping): Promise<void>
  consoleMessages(): Promise<ConsoleMessage[]>
  pageErrors(): Promise<Error[]>
  requests(): Promise<Request[]>
  clearConsoleMessages(): Promise<void>
  clearPageErrors(): Promise<void>
  requestGC(): Promise<void>
  pdf(options?: PdfOptions): Promise<Buffer>
  waitForURL(url: UrlMatch, options?: Navigating): Promise<void>
  waitForNavigation(options?: Navigating & { url?: UrlMatch }): Promise<Response | null>
  waitForLoadState(state?: LoadState, options?: Waiting): Promise<void>
  /** Waits until the function gives a true value. */
  waitForFunction<Value, Arg = undefined>(
    fn: PageFunction<Arg, Value>,
    arg?: Arg,
    options?: Waiting & { polling?: number | 'raf' },
  ): Promise<{ jsonValue(): Promise<Value> }>
  waitForRequest(url: string | RegExp | Predicate<Request>, options?: Waiting): Promise<Request>
  waitForResponse(url: string | RegExp | Predicate<Response>, options?: Waiting): Promise<Response>
  close(options?: { runBeforeUnload?: boolean }): Promise<void>
}

export type Shorthand =
  | 'check'
  | 'click'
  | 'dblclick'
  | 'dispatchEvent'
  | 'fill'
  | 'focus'
  | 'getAttribute'
  | 'hover'
  | 'innerHTML'
  | 'innerText'
  | 'inputValue'
  | 'isChecked'
  | 'isDisabled'
  | 'isEditable'
  | 'isEnabled'
  | 'isHidden'
  | 'isVisible'
  | 'press'
  | 'selectOption'
  | 'setChecked'
  | 'setInputFiles'
  | 'tap'
  | 'textContent'
  | 'type'
  | 'uncheck'

/** `strict` refuses several matches, as a locator does. */
type Strict<Args> = {
  [At in keyof Args]: undefined extends Args[At] ? Args[At] & { strict?: boolean } : Args[At]
}

/** `page.click(selector)` is `page.locator(selector).first().click()`, and so on. */
type Shorthands = {
  [Name in Shorthand]: (
    selector: string,
    ...args: Strict<Parameters<Locator[Name]>>
  ) => ReturnType<Locator[Name]>
}

/** One tab of a browser. */
export interface Page extends Finders, PageCommands, Shorthands, Emitter<PageEvents>, Timing {
  readonly keyboard: Keyboard
  readonly mouse: Mouse
  readonly touchscreen: Touchscreen
  readonly clock: Clock
  /** Calls the app's API with this page's cookies. */
  readonly request: APIRequestContext
  /**
   * Gets an overlay out of the way whenever it shows before an action or an assertion.
   *
   * @example
   * await page.addLocatorHandler(page.getByText('Cookies'), () => page.getByText('Accept').click())
   */
  addLocatorHandler(
    locator: Locator,
    handler: (locator: Locator) => unknown,
    options?: HandlerOptions,
  ): Promise<void>
  removeLocatorHandler(locator: Locator): Promise<void>
  url(): string
  viewportSize(): Size | null
  isClosed(): boolean
  context(): BrowserContext
  /** The page that opened this popup. */
  opener(): Promise<Page | null>
  screenshot(options?: ScreenshotOptions): Promise<Buffer>
  /** The accessibility tree as YAML, without the values of password fields. */
  ariaSnapshot(options?: Waiting): Promise<string>
  dragAndDrop(source: string, target: string, options?: Dragging): Promise<void>
  $eval<Value, Arg = undefined, On = DomElement>(
    selector: string,
    fn: ElementFunction<On, Arg, Value>,
    arg?: Arg,
  ): Promise<Value>
  $$eval<Value, Arg = undefined, On = DomElement>(
    selector: string,
    fn: ElementFunction<On[], Arg, Value>,
    arg?: Arg,
  ): Promise<Value>
  /** Gives a locator for the first match. */
  waitForSelector(selector: string, options?: Waiting & { state?: ElementState }): Promise<Locator>
  /** A fixed pause. An assertion is faster and more reliable. */
  waitForTimeout(ms: number): Promise<void>
  /**
   * The driver's own page. What you do with it is neither recorded nor masked.
   *
   * @example
   * await new AxeBuilder({ page: await page.native() }).analyze()
   */
  native<Native = unknown>(): Promise<Native>
}
