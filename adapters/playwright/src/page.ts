import type { DriverElements, DriverPage } from '@proofrun/core'
import type { Page, Request } from 'playwright-core'
import { directReadsOf } from './direct-reads.ts'
import { handlersOf } from './handlers.ts'
import { type Locate, locatorsOf } from './locate.ts'
import { passwordsOf } from './passwords.ts'
import { type SnapshotNode, toTree } from './tree.ts'
import { waitForFunctionOf } from './wait-for-function.ts'

type Listen = (event: string, listener: (payload: unknown) => void) => () => void

/** `convert` turns a page in a payload into its `DriverPage`. */
export function listenTo(emitter: object, convert: (payload: unknown) => unknown): Listen {
  const source = emitter as Record<
    'on' | 'off',
    (event: string, listener: (payload: unknown) => void) => unknown
  >
  return (event, listener) => {
    const converted = (payload: unknown): void => listener(convert(payload))
    source.on(event, converted)
    return () => void source.off(event, converted)
  }
}

/** Playwright's methods have the port's names and arguments, so its locator serves as it is. */
function elementsOf(locate: Locate, steps: Parameters<Locate>[0]): DriverElements {
  const locator = locate(steps)
  const own: Pick<DriverElements, 'dragTo' | 'native'> = {
    dragTo: (target, options) => locator.dragTo(locate(target), options),
    native: () => locator,
  }
  return Object.assign(Object.create(locator) as DriverElements, own, directReadsOf(locator))
}

/** A page changes its own fields, so its methods must run on it and not on an object derived from it. */
function commandsOf(page: Page): DriverPage['commands'] {
  const waitForFunction = waitForFunctionOf(page)
  return new Proxy(page, {
    get: (_, name) =>
      name === 'waitForFunction'
        ? waitForFunction
        : (Reflect.get(page, name) as (() => unknown) | undefined)?.bind(page),
  }) as unknown as DriverPage['commands']
}

/** Follows the main frame's navigation from its request until it commits or comes to nothing. */
function watchLeaving(page: Page): () => boolean {
  let pending: Request | undefined
  const settle = (request: Request): void => {
    if (request === pending) pending = undefined
  }
  page.on('request', (request) => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) pending = request
  })
  page.on('framenavigated', (frame) => {
    // Without a response it is the old document changing its own URL.
    if (frame === page.mainFrame() && pending?.existingResponse()) pending = undefined
  })
  page.on('requestfailed', settle)
  page.on('download', () => (pending = undefined))
  page.on('domcontentloaded', () => pending?.existingResponse() && settle(pending))
  return () => pending !== undefined
}

export function adaptPage(
  page: Page,
  testIdAttribute: string | undefined,
  convert: (payload: unknown) => unknown,
): DriverPage {
  const locate = locatorsOf(page, testIdAttribute)
  return {
    commands: commandsOf(page),
    keyboard: page.keyboard,
    mouse: page.mouse,
    touchscreen: page.touchscreen,
    handlers: handlersOf(page, locate),
    on: listenTo(page, convert),
    url: () => page.url(),
    isClosed: () => page.isClosed(),
    viewportSize: () => page.viewportSize(),
    isLeaving: watchLeaving(page),
    opener: async () => convert(await page.opener()) as DriverPage | null,
    locate: (steps) => elementsOf(locate, steps),
    async tree(steps, { plain, refs, ...options }) {
      const nodes: unknown = await (steps ? locate(steps) : page).ariaSnapshotJSON({
        ...options,
        mode: plain ? 'default' : 'ai',
      })
      return toTree(nodes as SnapshotNode[], refs)
    },
    passwords: () => passwordsOf(page),
    screenshot: (steps, { mask, ...options }) =>
      (steps ? locate(steps) : page).screenshot({ ...options, mask: mask.map(locate) }),
    screencast: (size, onFrame) =>
      page.screencast.start({ size, onFrame: ({ data, timestamp }) => onFrame(data, timestamp) }),
    native: () => page,
  }
}
