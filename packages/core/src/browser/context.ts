import { command } from '../attempt/command.ts'
import type { DriverPage } from '../ports/driver.ts'
import { contextCommand } from './commands.ts'
import { emitterMethods, withoutEvents } from './emitter.ts'
import { explain } from './faults.ts'
import { CONTEXT_EVENTS, Listeners } from './listeners.ts'
import { addOmissions } from './omissions.ts'
import { pageOf } from './page.ts'
import { RequestHandle } from './request.ts'
import { CLOCK_ROWS, CONTEXT_ROWS, methodsOf } from './rows.ts'
import type { Session } from './session.ts'
import type { Browser, BrowserContext, ContextCommands, Timing } from './types/context.ts'
import type { ContextEvents, Emitter } from './types/events.ts'
import type { Clock } from './types/input.ts'
import type { Page } from './types/page.ts'
import type { APIRequestContext } from './types/request.ts'

/** These come from tables. */
export interface ContextHandle extends ContextCommands, Emitter<ContextEvents>, Timing {}

export class ContextHandle implements BrowserContext {
  readonly clock: Clock
  readonly request: APIRequestContext
  readonly #session: Session
  readonly #browser: Browser

  static {
    addOmissions(this.prototype, 'context')
    Object.assign(
      this.prototype,
      methodsOf<ContextHandle>(CONTEXT_ROWS, (self, name, ...rest) => {
        if (name === 'setStorageState') self.#session.stateWasSet = true
        return contextCommand(self.#session, 'commands', name, ...rest)
      }),
    )
  }

  /** The page of the `page` fixture, which opens no browser until it is used. */
  static async firstPage(context: ContextHandle): Promise<Page> {
    return pageOf(await context.#session.firstTab(), context)
  }

  constructor(session: Session, browser: Browser) {
    this.#session = session
    this.#browser = browser
    this.request = new RequestHandle(session, async (call) => (await session.open(call)).request)
    this.clock = methodsOf(CLOCK_ROWS, (_self, ...rest) =>
      contextCommand(session, 'clock', ...rest),
    ) as unknown as Clock

    const listeners = new Listeners(CONTEXT_EVENTS, (event, payload) =>
      event === 'page'
        ? pageOf(session.tabOf(payload as DriverPage), this)
        : event === 'close'
          ? this
          : payload,
    )
    session.onOpen = (context) => listeners.connect(context.on ?? withoutEvents(session))
    const { limits, host } = session
    const limitMs = (): number => limits.action ?? host.timeouts.action
    Object.assign(
      this,
      emitterMethods(this, {
        name: 'context',
        session,
        listeners,
        limits,
        limitMs,
        open: session.open.bind(session),
      }),
    )
  }

  newPage(): Promise<Page> {
    const session = this.#session
    return command({ kind: 'action', title: 'context.newPage()' }, async (call) => {
      const page = await (await session.open(call)).newPage().catch(async (error: unknown) => {
        throw await explain(error, session, call)
      })
      return pageOf(session.tabOf(page), this)
    })
  }

  pages(): Page[] {
    return this.#session.tabs.filter((tab) => !tab.isClosed).map((tab) => pageOf(tab, this))
  }

  browser(): Browser {
    return this.#browser
  }

  isClosed(): boolean {
    return this.#session.closed
  }

  close(): Promise<void> {
    return command({ kind: 'action', title: 'context.close()' }, ({ attempt }) => {
      this.#session.checkpoint?.usedBy(attempt)
      return this.#session.close()
    })
  }

  native<Native>(): Promise<Native> {
    return command(
      { kind: 'read', title: 'context.native()' },
      async (call) => (await this.#session.open(call)).native() as Native,
    )
  }
}
