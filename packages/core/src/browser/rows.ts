import type { Row } from './send.ts'
import type { ContextCommands, Scripting } from './types/context.ts'
import type { Clock, Keyboard, Mouse, Touchscreen } from './types/input.ts'
import type { ElementActions, ElementReads } from './types/locator.ts'
import type { Routing } from './types/network.ts'
import type { PageCommands } from './types/page.ts'

/** One row for each method of a public interface. */
type Rows<Api> = Record<keyof Api, Row>

const KEYS = 'delay noWaitAfter'
const FORCING = 'force noWaitAfter'
const POINTING = `${FORCING} modifiers position scroll trial`
const CLICKING = `${POINTING} button clickCount delay steps`
const SWIPING = 'distance duration'

const input = (options?: number, takes?: string): Row => ({ kind: 'action', input: true, options, takes })
const typing = (options?: number, takes?: string): Row => ({ ...input(options, takes), types: 0, shown: 0 })
const action = (options?: number): Row => ({ kind: 'action', options })
const read = (options?: number): Row => ({ kind: 'read', options })
const navigation = (options: number): Row => ({
  kind: 'action',
  options,
  takes: 'waitUntil',
  limit: 'navigation',
})
const wait = (options: number, limit?: 'navigation'): Row => ({ kind: 'wait', options, limit })
/** Its arguments may hold cookies, headers or whole documents, which stay out of the record. */
const unshown = (row: Row): Row => ({ ...row, shown: 0 })

/** A row with `options` first waits for exactly one element. The others take the matches as they are. */
export const ELEMENT_ROWS: Rows<ElementActions & ElementReads> = {
  click: input(0, CLICKING),
  dblclick: input(0, CLICKING),
  tap: input(0, POINTING),
  swipe: input(1, SWIPING),
  hover: input(0, POINTING),
  fill: typing(1, FORCING),
  clear: input(0, FORCING),
  press: input(1, KEYS),
  pressSequentially: typing(1, KEYS),
  check: input(0, POINTING),
  uncheck: input(0, POINTING),
  setChecked: input(1, POINTING),
  selectOption: input(1, FORCING),
  selectText: input(0, FORCING),
  setInputFiles: input(1, 'noWaitAfter'),
  drop: unshown(input(1, POINTING)),
  focus: input(0),
  blur: input(0),
  dispatchEvent: { ...input(2), shown: 1 },
  scrollIntoViewIfNeeded: action(0),
  count: read(),
  textContent: read(0),
  innerText: read(0),
  innerHTML: read(0),
  allTextContents: read(),
  allInnerTexts: read(),
  inputValue: read(0),
  getAttribute: read(1),
  boundingBox: read(0),
  isVisible: unshown(read()),
  isHidden: unshown(read()),
  isChecked: read(0),
  isDisabled: read(0),
  isEditable: read(0),
  isEnabled: read(0),
  evaluate: { ...unshown(read(2)), takes: 'exposeFunctions' },
  evaluateAll: unshown(read()),
}

export const DRAG_ROW: Row = input(1, `${FORCING} scroll sourcePosition steps targetPosition trial`)

const SHARED_ROWS: Rows<Routing & Scripting> = {
  route: { ...action(), testsUrl: true, callback: 1, shown: 1 },
  unroute: { ...action(), testsUrl: true, callback: 1, shown: 1 },
  unrouteAll: action(),
  routeFromHAR: action(),
  setExtraHTTPHeaders: unshown(action()),
  addInitScript: unshown(action()),
  exposeFunction: { ...action(), callback: 1, shown: 1 },
}

export const PAGE_ROWS: Rows<PageCommands> = {
  ...SHARED_ROWS,
  goto: { ...navigation(1), takes: 'waitUntil referer' },
  reload: navigation(0),
  goBack: navigation(0),
  goForward: navigation(0),
  setContent: unshown(navigation(1)),
  title: read(),
  content: read(),
  evaluate: unshown(read()),
  addScriptTag: unshown(action()),
  addStyleTag: unshown(action()),
  setViewportSize: action(),
  emulateMedia: action(),
  bringToFront: action(),
  swipe: input(1, SWIPING),
  consoleMessages: read(),
  pageErrors: read(),
  requests: read(),
  clearConsoleMessages: action(),
  clearPageErrors: action(),
  requestGC: action(),
  pdf: unshown(read()),
  waitForURL: { ...wait(1, 'navigation'), takes: 'waitUntil', testsUrl: true },
  waitForNavigation: { ...wait(0, 'navigation'), takes: 'url waitUntil', testsUrl: true },
  waitForLoadState: wait(1, 'navigation'),
  waitForFunction: { ...unshown(wait(2)), takes: 'polling' },
  waitForRequest: wait(1),
  waitForResponse: wait(1),
  close: action(),
}

export const CONTEXT_ROWS: Rows<ContextCommands> = {
  ...SHARED_ROWS,
  cookies: read(),
  addCookies: unshown(action()),
  clearCookies: action(),
  grantPermissions: action(),
  clearPermissions: action(),
  setGeolocation: action(),
  setOffline: action(),
  storageState: read(),
  setStorageState: unshown(action()),
}

export const DEVICE_ROWS: { keyboard: Rows<Keyboard>; mouse: Rows<Mouse>; touchscreen: Rows<Touchscreen> } = {
  keyboard: { down: input(), up: input(), press: input(), type: typing(), insertText: typing() },
  mouse: { click: input(), dblclick: input(), down: input(), up: input(), move: input(), wheel: input() },
  touchscreen: { tap: input() },
}

export const CLOCK_ROWS: Rows<Clock> = {
  install: action(),
  setFixedTime: action(),
  setSystemTime: action(),
  fastForward: action(),
  runFor: action(),
  pauseAt: action(),
  resume: action(),
}

/** A method for each row. */
export function methodsOf<Self>(
  rows: Record<string, Row>,
  run: (self: Self, method: string, row: Row, args: unknown[]) => unknown,
): Record<string, (this: Self, ...args: unknown[]) => unknown> {
  return Object.fromEntries(
    Object.entries(rows).map(([method, row]) => [
      method,
      function (this: Self, ...args: unknown[]) {
        return run(this, method, row, args)
      },
    ]),
  )
}
