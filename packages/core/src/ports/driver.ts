import type { BrowserInfo, ConsoleRecord, NetworkRecord } from '@proofrun/results'
import type { LocatorSteps } from '../browser/steps.ts'
import type { TreeNode } from '../browser/tree.ts'
import type { ContextCommands, ContextOptions } from '../browser/types/context.ts'
import type { ContextEvents, PageEvents } from '../browser/types/events.ts'
import type { Clock, Keyboard, Mouse, Touchscreen } from '../browser/types/input.ts'
import type { ElementActions, ElementReads } from '../browser/types/locator.ts'
import type { ScreenshotOptions, Size, Waiting } from '../browser/types/options.ts'
import type { HandlerOptions, PageCommands } from '../browser/types/page.ts'
import type { APIRequestContext } from '../browser/types/request.ts'

/**
 * Connects Proofrun to one kind of browser. Experimental.
 *
 * Core does the waiting, strictness, masking and recording. Methods carry the public API's names and
 * arguments, with `timeout` and `signal` filled in. One that a driver leaves out is `unsupported`.
 */
export interface Driver {
  name: string
  browserName: string
  /** Whether it obeys every `RequestCheck` that it is given. One that does not cannot run behind the write gate. */
  intercepts?: boolean
  launch(): Promise<DriverBrowser>
  /** An HTTP client with cookies of its own, and no browser. */
  newRequest?(options: ContextOptions, check?: RequestCheck): Promise<DriverRequest>
  /** Says what an error thrown by one of this driver's methods means. */
  explain(error: unknown): DriverFault
}

export type DriverRequest = Pick<APIRequestContext, 'fetch' | 'storageState' | 'dispose'>

/** A request that has not left yet, as routes have changed it. Each redirect is another. */
export interface OutgoingRequest {
  method: string
  url: string
  body(): string | undefined
  /** The driver cannot tell which context sent it, so it asks every open one. */
  untraced?: boolean
}

/** Says whether a request may leave. */
export type RequestCheck = (request: OutgoingRequest) => boolean

export interface DriverFault {
  /** `refused`: the element or address cannot take the command. `navigated`: its document went away. */
  kind: 'timeout' | 'ambiguous' | 'closed' | 'refused' | 'navigated' | 'other'
  message: string
  /** False only when the driver knows that no input reached the page. */
  inputMayBeSent: boolean
  /** What kept an element from being actionable. */
  obstacle?: string
}

export type Doubt = 'slight' | 'strong'

export interface DriverBrowser {
  info: BrowserInfo
  isConnected(): boolean
  /**
   * Asks the browser for something that one which is shutting down cannot give. Core asks after a failure, with a
   * `strong` doubt if a page closed or a navigation was cut off. Without it, `isConnected` has the last word.
   */
  isStaying?(doubt: Doubt): Promise<boolean>
  /** Fresh browser state: no cookies and no storage but what `options` give. */
  newContext(options: ContextOptions, observer: ContextObserver): Promise<DriverContext>
  /** A hint that there is time to spare, and that the next context will likely be like this one, with a page. */
  prepareContext?(options: ContextOptions): void
  /** From now on, stops the writes of contexts that were opened with no `check`, as through `native()`. */
  stopStrayWrites?(): Promise<void>
  close(): Promise<void>
  native(): unknown
}

type Unplaced<Entry> = Omit<Entry, 'step' | 'atMs'>

/** What a context tells core as it happens. */
export interface ContextObserver {
  /** Given behind the write gate. It covers the context's pages, workers and `request`, until `close` resolves. */
  check?: RequestCheck
  /** Core will ask for a page before any of the user's code sees the context. */
  wantsPage?: boolean
  /** A page opened, whether core asked for it or not. */
  page(page: DriverPage): void
  /** The browser or one of its pages died. */
  lost(what: string): void
  console(record: Unplaced<ConsoleRecord>): void
  /** A request began. The returned function takes what is learnt about it later. */
  request(record: Unplaced<NetworkRecord>): (update: Pick<NetworkRecord, 'status' | 'error'>) => void
}

/** Listeners get a `DriverPage` where the public event has a `Page`. Returns the way to stop listening. */
type Listen<Events> = (event: keyof Events, listener: (payload: unknown) => void) => () => void

export interface DriverContext {
  /** Whether the observer hears of console messages and requests. */
  observes: boolean
  commands: Partial<ContextCommands>
  clock?: Clock
  /** Shares the context's cookies. */
  request?: DriverRequest
  on?: Listen<ContextEvents>
  /** Starts a trace, of which there is one at a time. The function that it gives ends it and writes the zip. */
  trace?(title: string): Promise<(file: string) => Promise<void>>
  newPage(): Promise<DriverPage>
  close(): Promise<void>
  native(): unknown
}

type Navigation = 'goto' | 'reload' | 'goBack' | 'goForward'

export interface DriverPage {
  commands: Pick<PageCommands, Navigation | 'title' | 'evaluate' | 'close'> & Partial<PageCommands>
  keyboard?: Keyboard
  mouse?: Mouse
  touchscreen?: Touchscreen
  handlers?: LocatorHandlers & {
    /** Runs those whose element shows. Undefined when there are none. */
    runDue(): Promise<unknown> | undefined
  }
  on?: Listen<PageEvents>
  /** Given by a page that has no DOM, such as a native app's. Core then runs no function in it. */
  widgets?: Widgets
  url(): string
  isClosed(): boolean
  viewportSize(): Size | null
  /** Whether the current document is about to be replaced by a navigation that has begun. */
  isLeaving(): boolean
  opener(): Promise<DriverPage | null>
  locate(steps: LocatorSteps): DriverElements
  /** The accessibility tree of the page or of one element. */
  tree(steps: LocatorSteps | undefined, options: TreeOptions): Promise<TreeNode[]>
  /** The values of the password fields in all frames, which core takes out of trees. */
  passwords(): Promise<string[]>
  /** A picture of the page or of one element. */
  screenshot(steps: LocatorSteps | undefined, options: DriverScreenshotOptions): Promise<Buffer>
  /** From now until the page closes, gives a JPEG within `size` whenever it paints. `time` is since the epoch. */
  screencast?(size: Size, onFrame: (jpeg: Buffer, time: number) => void): Promise<unknown>
  native(): unknown
}

export interface Widgets {
  /** Nothing tells of a change, so a wait rests this long between readings. */
  restMs: number
  /** What is known of each match. The selector `//*` must match every element. */
  read(steps: LocatorSteps): Promise<WidgetFacts[]>
}

/** A matcher that needs a fact which is absent is `unsupported`. */
export interface WidgetFacts {
  /** How a message names it, such as `<Button id="pay">`. */
  tag: string
  /** Its text, with that of the elements inside it. */
  text: string
  visibleText: string
  /** All that the element itself may draw on the screen. */
  drawn: string
  attributes: Record<string, string>
  /** Of a field. */
  value?: string
  focused?: boolean
  /** How much of it is on the screen, from 0 to 1. */
  viewportShare?: number
}

/** The driver runs them itself while it waits for an element to be actionable. */
export interface LocatorHandlers {
  addLocatorHandler(
    steps: LocatorSteps,
    handler: () => Promise<unknown>,
    options?: HandlerOptions,
  ): Promise<void>
  removeLocatorHandler(steps: LocatorSteps): Promise<void>
}

export interface TreeOptions extends Waiting {
  /** Leaves out `generic` nodes and what is inside frames. */
  plain?: boolean
  /** Asks for a `ref` on each node whose element can be acted on. A driver may give none. */
  refs?: boolean
}

export interface DriverScreenshotOptions extends Omit<ScreenshotOptions, 'mask' | 'path'> {
  mask: LocatorSteps[]
}

/** Whatever a locator matches at the moment a method is called. Methods about one element are strict. */
export interface DriverElements extends Partial<ElementActions>, Partial<ElementReads> {
  count(): Promise<number>
  isVisible(): Promise<boolean>
  evaluateAll: ElementReads['evaluateAll']
  /** A cheaper `evaluateAll`, for a `read` that gives one value for each element and needs only the DOM. */
  readEach?<Value, Arg>(
    read: (elements: Element[], arg: Arg) => Value[] | Promise<Value[]>,
    arg: Arg,
  ): Promise<Value[]>
  dragTo?(target: LocatorSteps, options: Waiting): Promise<void>
  native(): unknown
}
