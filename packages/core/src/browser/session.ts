import { types } from 'node:util'
import { formatDuration, isProofrunError, messageOf, ProofrunError } from '@proofrun/results'
import type { Attempt } from '../attempt/attempt.ts'
import type { Call } from '../attempt/command.ts'
import type { Part } from '../attempt/part.ts'
import { inScope, outsideScope, type Scope } from '../attempt/scope.ts'
import type { Host, Variant } from '../host.ts'
import type { ContextObserver, Doubt, DriverBrowser, DriverContext, DriverPage } from '../ports/driver.ts'
import { after, Deadline, LATE, within } from '../timers.ts'
import { Checkpoint, gateOf } from './checkpoint.ts'
import type { BrowserPool } from './pool.ts'
import { Tab } from './tab.ts'
import type { ContextOptions } from './types/context.ts'
import { asyncAnswerError } from './url-answer.ts'

const OPEN_LIMIT_MS = 90_000
const CLOSE_LIMIT_MS = 5000
/** How long a command in flight gets to report the loss itself, and say whether its input was sent. */
const LOSS_GRACE_MS = 300
/** Between commands a test may need the browser no more, or may wait for a listener that will never be called. */
const IDLE_LOSS_GRACE_MS = 15_000
const ENDED = 'The browser ended unexpectedly'

type Callback = (...args: never[]) => unknown
export type Limits = { action?: number; navigation?: number }

/** The state behind one browser context. It opens at its first command. */
export class Session {
  readonly host: Host
  /** That of its test, or of one of the test's apps. */
  readonly variant: Variant
  readonly browsers: BrowserPool
  readonly options: ContextOptions
  readonly tabs: Tab[] = []
  readonly limits: Limits = {}
  /** Present behind the write gate. */
  readonly checkpoint: Checkpoint | undefined
  /** What was typed into password fields, which may since have been switched to show it. */
  readonly passwords = new Set<string>()
  /** Whether `setStorageState` was called, which may have loaded a login. */
  stateWasSet = false
  /** Set when the browser or a page died. */
  lost: string | undefined
  closed = false
  driver: DriverContext | undefined
  onOpen: ((context: DriverContext) => void) | undefined
  onClose: (() => Promise<unknown> | undefined) | undefined
  /** Whoever used it last, and so owns what it logs and what its listeners do. */
  #scope: Scope
  #opening: Promise<DriverContext> | undefined
  #browser: DriverBrowser | undefined
  /** The options of the next test's context, at a guess. Overlapped tests leave no time to open it early. */
  #likelyNext: ContextOptions | undefined
  readonly #callbacks = new WeakMap<Callback, Callback>()
  readonly #urlTests = new WeakMap<Callback, Callback>()
  readonly #introduced = new WeakSet<Attempt>()

  constructor(scope: Scope, options: ContextOptions, variant = scope.part.attempt.variant) {
    const { host, contexts } = scope.part.attempt
    this.host = host
    this.variant = variant
    this.browsers = variant.browsers
    this.options = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))
    this.#scope = scope
    const gate = gateOf(host)
    this.checkpoint = gate && new Checkpoint(gate, scope.part.attempt, variant.baseURL)
    ;(scope.shared ? this.browsers.sharedContexts : contexts).add(this)
  }

  /** The page of the `page` fixture. In a context that has yet to open, it opens with it. */
  async firstTab(): Promise<Tab> {
    if (this.#opening) return this.tabOf(await (await this.#opening).newPage())
    this.tabs.push(new Tab(this))
    return this.tabs[0]!
  }

  tabOf(page: DriverPage): Tab {
    let tab = this.tabs.find((each) => each.driver === page) ?? this.tabs.find((each) => !each.driver)
    if (!tab) this.tabs.push((tab = new Tab(this)))
    if (tab.driver) return tab
    tab.adopt(page)
    for (const each of this.host.extensions) each.pageOpened?.(tab, this.#scope.part.attempt)
    return tab
  }

  async open(call: Call, tab?: Tab): Promise<DriverContext> {
    const { attempt } = call
    if (this.closed)
      throw new ProofrunError(
        'test_error',
        `The browser context is closed, so this cannot run: ${call.title}`,
      )
    if (!call.scope.background) this.#scope = call.scope
    this.checkpoint?.usedBy(attempt)
    try {
      this.#opening ??= outsideScope(() => this.#start())
      const context = this.driver ?? (await call.scope.part.untimed(this.#opening))
      if (this.lost) throw this.lossError()
      if (!this.#introduced.has(attempt)) {
        this.#introduced.add(attempt)
        attempt.diagnostics.listening ??= context.observes ? 'yes' : 'no'
        const { app, device } = this.variant
        const browser = { ...this.#browser!.info, emulated: device?.name }
        this.host.emit({ type: 'attempt.browser', attemptId: attempt.id, browser, app: app?.name })
      }
      const waits = this.host.extensions.flatMap((each) => each.using?.(this, tab, attempt) ?? [])
      if (waits.length > 0) await call.scope.part.untimed(Promise.all(waits))
      return context
    } catch (error) {
      throw error === call.signal.reason ? error : call.failTest(error)
    }
  }

  /** Its own options, as the extensions change them. */
  async finalOptions(): Promise<ContextOptions> {
    let { options } = this
    for (const each of this.host.extensions)
      options = (await each.contextOptions?.(options, this.#scope.part.attempt, this.variant)) ?? options
    return options
  }

  /** Called while the test only waits for the app. */
  useIdleTime(): void {
    const options = this.#likelyNext
    this.#likelyNext = undefined
    if (options) outsideScope(() => this.#browser!.prepareContext?.(options))
  }

  lossError(): ProofrunError {
    return new ProofrunError('session_lost', `${this.lost ?? ENDED}, so the test could not go on.`)
  }

  /**
   * Asks the browser, off the test's clock. One that shuts down in good order aborts navigations and closes
   * pages some time before it disconnects, so no error can tell whether it is the cause.
   */
  async isLost(doubt: Doubt, part?: Part): Promise<boolean> {
    if (this.#browser && !this.lost && !this.closed) {
      const anyClosed = this.tabs.some((tab) => tab.isClosed)
      const asked = this.browsers.vouchFor(this.#browser, anyClosed ? 'strong' : doubt)
      if (!(await (part?.untimed(asked) ?? asked))) this.#lose(ENDED)
    }
    return this.lost !== undefined
  }

  /** Fails the test if what `call` saw came of a loss. */
  async ruleOutLoss(call: Call): Promise<void> {
    if (await this.isLost('slight', call.scope.part)) throw call.failTest(this.lossError())
  }

  /** A user's listener or handler, made part of the test: it can use the page, and its error fails the test. */
  adopt<Fn extends Callback>(callback: Fn, { rethrow = false } = {}): Fn {
    const adopted = async (...args: never[]): Promise<unknown> => {
      const { part } = this.#scope
      try {
        return await inScope({ part, background: true }, () => callback(...args))
      } catch (error) {
        if (rethrow) throw error
        if (part.signal.aborted || this.closed || this.lost) return undefined
        const reason = types.isNativeError(error) ? error : new Error(messageOf(error))
        part.attempt.fail(reason)
        return part.abort(reason)
      }
    }
    if (!this.#callbacks.has(callback)) this.#callbacks.set(callback, adopted)
    return this.#callbacks.get(callback) as Fn
  }

  /** A user's test of a URL. Drivers do not await it, and would take a promise for true. */
  adoptUrlTest(test: Callback, call: Call): Callback {
    const adopted = (...args: never[]): unknown => {
      const answer = test(...args)
      const mistake = asyncAnswerError(answer, call.title)
      if (!mistake) return answer
      const error = call.place(mistake)
      const { part } = this.#scope
      part.attempt.fail(error)
      part.abort(error)
      return false
    }
    if (!this.#urlTests.has(test)) this.#urlTests.set(test, adopted)
    return this.#urlTests.get(test)!
  }

  async close(): Promise<void> {
    if (this.closed) return
    this.closed = true
    if (this.onClose) await this.onClose()?.catch(() => {})
    for (const each of this.driver ? this.host.extensions : [])
      if (each.contextClosing) await each.contextClosing(this)
    const closing = this.#opening?.then((context) => context.close()).catch(() => {})
    // A browser that cannot close a context is of no use to the next test.
    if (closing && (await within(CLOSE_LIMIT_MS, closing)) === LATE) void this.browsers.close()
  }

  async #start(): Promise<DriverContext> {
    const { browsers } = this
    const start = async (): Promise<DriverContext> => {
      this.#browser = await browsers.obtain()
      const options = await this.finalOptions()
      const context = await this.#browser.newContext(options, this.#observer())
      const isTypical = this.tabs.length > 0 && !this.variant.app
      if (isTypical && !this.checkpoint && this.host.overlap === 1) this.#likelyNext = options
      for (const each of this.host.extensions)
        await each.contextOpened?.(context, options, this.#scope.part.attempt)
      if (this.tabs.length > 0) this.tabOf(await context.newPage())
      this.onOpen?.(context)
      return (this.driver = context)
    }
    try {
      const context = await within(OPEN_LIMIT_MS, start())
      if (context !== LATE) return context
      throw new Error(`it did not answer within ${formatDuration(OPEN_LIMIT_MS)}.`)
    } catch (error) {
      if (isProofrunError(error)) throw error
      const { kind, message } = browsers.driver.explain(error)
      if (this.#browser && (!(await browsers.vouchFor(this.#browser, 'strong')) || kind === 'closed'))
        throw this.lossError()
      throw new ProofrunError('setup_failed', `The browser could not open a page: ${message}`)
    }
  }

  #observer(): ContextObserver {
    const diagnostics = (): Attempt['diagnostics'] => this.#scope.part.attempt.diagnostics
    return {
      check: this.checkpoint?.check,
      wantsPage: this.tabs.length > 0,
      page: (page) => void this.tabOf(page),
      console: (record) => diagnostics().console(record),
      request: (record) => diagnostics().request(record),
      lost: (what) => this.#lose(what),
    }
  }

  #lose(what: string): void {
    if (this.closed || this.lost) return
    this.lost = what
    const { part } = this.#scope
    part.attempt.diagnostics.listening = 'cut'
    const patience = new Deadline(IDLE_LOSS_GRACE_MS)
    const stop = (): void => {
      if (part.signal.aborted) return
      const isIdle = ![...part.calls].some((call) => call.state === 'running')
      if (isIdle && patience.remainingMs > 0) after(LOSS_GRACE_MS, stop)
      else part.abort(this.lossError())
    }
    after(LOSS_GRACE_MS, stop)
  }
}

/**
 * Closes the attempt's gated contexts while it can still fail, since a page may write as it goes. The last attempt
 * of a file under its profile answers for the shared ones too.
 */
export async function closeGatedContexts(attempt: Attempt, isLast: boolean): Promise<void> {
  const shared = isLast ? attempt.variant.browsers.sharedContexts : []
  const gated = [...attempt.contexts, ...shared].filter(
    ({ checkpoint }) => checkpoint?.profile === attempt.variant.profile,
  )
  await Promise.all(gated.map((session) => session.close()))
  for (const { checkpoint } of gated) checkpoint!.reportTo(attempt)
}

export async function closeContexts(sessions: Set<Session>): Promise<void> {
  const open = [...sessions]
  sessions.clear()
  await Promise.all(open.map((session) => session.close()))
}
