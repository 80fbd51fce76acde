import { inspect } from 'node:util'
import { command } from '../attempt/command.ts'
import type { DriverPage } from '../ports/driver.ts'
import { sleep } from '../timers.ts'
import {
  ariaSnapshotCommand,
  handlerCommand,
  pageCommand,
  screenshotCommand,
  waitForCommand,
} from './commands.ts'
import { emitterMethods, withoutEvents } from './emitter.ts'
import { Listeners, PAGE_EVENTS } from './listeners.ts'
import { Finder } from './locator.ts'
import { addOmissions } from './omissions.ts'
import { DEVICE_ROWS, methodsOf, PAGE_ROWS } from './rows.ts'
import type { Tab } from './tab.ts'
import { type ElementTarget, setTarget, type Target, targetOf } from './target.ts'
import type { BrowserContext, Timing } from './types/context.ts'
import type { Emitter, PageEvents } from './types/events.ts'
import type { Clock } from './types/input.ts'
import type { ElementState, Locator } from './types/locator.ts'
import type { Dragging, ElementFunction, ScreenshotOptions, Size, Waiting } from './types/options.ts'
import type { HandlerOptions, Page, PageCommands, Shorthand } from './types/page.ts'
import type { APIRequestContext } from './types/request.ts'

const SHORTHANDS: Shorthand[] = [
  'check',
  'click',
  'dblclick',
  'dispatchEvent',
  'fill',
  'focus',
  'getAttribute',
  'hover',
  'innerHTML',
  'innerText',
  'inputValue',
  'isChecked',
  'isDisabled',
  'isEditable',
  'isEnabled',
  'isHidden',
  'isVisible',
  'press',
  'selectOption',
  'setChecked',
  'setInputFiles',
  'tap',
  'textContent',
  'type',
  'uncheck',
]
const EVENTS_WITH_PAGE = new Set(['close', 'crash', 'domcontentloaded', 'load', 'popup'])

const pages = new WeakMap<Tab, Page>()

/** The one `Page` that stands for a tab. */
export function pageOf(tab: Tab, context: BrowserContext): Page {
  if (!pages.has(tab)) pages.set(tab, new PageHandle(tab, context))
  return pages.get(tab)!
}

/** These come from tables. */
export interface PageHandle
  extends
    PageCommands,
    Emitter<PageEvents>,
    Timing,
    Pick<Page, Shorthand | 'keyboard' | 'mouse' | 'touchscreen'> {}

export class PageHandle extends Finder implements Page {
  readonly #target: Target
  readonly #context: BrowserContext

  static {
    addOmissions(this.prototype, 'page')
    Object.assign(
      this.prototype,
      methodsOf<PageHandle>(PAGE_ROWS, (self, ...rest) => pageCommand(self.#target.tab, 'commands', ...rest)),
    )
    for (const method of SHORTHANDS) {
      Reflect.set(this.prototype, method, function (this: PageHandle, selector: string, ...args: unknown[]) {
        const locator = this.#shorthand(selector, args.at(-1))
        return Reflect.apply(locator[method], locator, args) as unknown
      })
    }
  }

  constructor(tab: Tab, context: BrowserContext) {
    super({ tab, steps: [], page: () => this })
    this.#target = { tab, label: 'page' }
    this.#context = context
    setTarget(this, this.#target)

    const { session, limits } = tab
    const listeners = new Listeners(PAGE_EVENTS, (event, payload) =>
      EVENTS_WITH_PAGE.has(event) ? this.#pageOf(payload as DriverPage) : payload,
    )
    tab.onOpen = (page) => listeners.connect(page.on ?? withoutEvents(session))
    if (tab.driver) tab.onOpen(tab.driver)
    const source = {
      name: 'page' as const,
      session,
      listeners,
      limits,
      limitMs: () => tab.limitFor('action'),
      open: tab.open.bind(tab),
    }
    Object.assign(this, emitterMethods(this, source))
    for (const device of ['keyboard', 'mouse', 'touchscreen'] as const) {
      Reflect.set(
        this,
        device,
        methodsOf(DEVICE_ROWS[device], (_self, ...rest) => pageCommand(tab, device, ...rest)),
      )
    }
  }

  get clock(): Clock {
    return this.#context.clock
  }

  get request(): APIRequestContext {
    return this.#context.request
  }

  addLocatorHandler(
    locator: Locator,
    handler: (locator: Locator) => unknown,
    options?: HandlerOptions,
  ): Promise<void> {
    return handlerCommand(this.#target.tab, 'addLocatorHandler', locator, [() => handler(locator), options])
  }

  removeLocatorHandler(locator: Locator): Promise<void> {
    return handlerCommand(this.#target.tab, 'removeLocatorHandler', locator, [])
  }

  url(): string {
    return this.#target.tab.driver?.url() ?? 'about:blank'
  }

  viewportSize(): Size | null {
    const { driver, session } = this.#target.tab
    return driver ? driver.viewportSize() : (session.options.viewport ?? null)
  }

  isClosed(): boolean {
    return this.#target.tab.isClosed
  }

  context(): BrowserContext {
    return this.#context
  }

  async opener(): Promise<Page | null> {
    const opener = await this.#target.tab.driver?.opener()
    return opener ? this.#pageOf(opener) : null
  }

  screenshot(options?: ScreenshotOptions): Promise<Buffer> {
    return screenshotCommand(this.#target, options)
  }

  ariaSnapshot(options?: Waiting): Promise<string> {
    return ariaSnapshotCommand(this.#target, options)
  }

  dragAndDrop(source: string, target: string, options?: Dragging): Promise<void> {
    return this.#shorthand(source, options).dragTo(this.#shorthand(target, options), options)
  }

  $eval<Value, Arg, On>(selector: string, fn: ElementFunction<On, Arg, Value>, arg?: Arg): Promise<Value> {
    return this.locator(selector).first().evaluate(fn, arg)
  }

  $$eval<Value, Arg, On>(selector: string, fn: ElementFunction<On[], Arg, Value>, arg?: Arg): Promise<Value> {
    return this.locator(selector).evaluateAll(fn, arg)
  }

  waitForSelector(selector: string, options?: Waiting & { state?: ElementState }): Promise<Locator> {
    const locator = this.#shorthand(selector, options)
    const target = Object.assign(targetOf(locator) as ElementTarget, { wasFound: true })
    return waitForCommand(target, options, locator)
  }

  waitForTimeout(ms: number): Promise<void> {
    return command({ kind: 'wait', title: `page.waitForTimeout(${ms})` }, ({ signal }) => sleep(ms, signal))
  }

  native<Native>(): Promise<Native> {
    return command(
      { kind: 'read', title: 'page.native()' },
      async (call) => (await this.#target.tab.open(call)).native() as Native,
    )
  }

  [inspect.custom](): string {
    return `Page(${this.url()})`
  }

  #shorthand(selector: string, options: unknown): Locator {
    return (options as { strict?: boolean } | undefined)?.strict
      ? this.locator(selector)
      : this.locator(selector).first()
  }

  #pageOf(page: DriverPage): Page {
    return pageOf(this.#target.tab.session.tabOf(page), this.#context)
  }
}
