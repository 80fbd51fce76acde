import { Deadline, matchesUrl, type Navigating, type PageCommands, type Response } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { bounded } from '../bounded.ts'
import { unsupported } from '../session/errors.ts'
import { evaluate } from './evaluate.ts'
import type { Tab } from './tab.ts'

type Commands = Pick<
  PageCommands,
  | 'goto'
  | 'reload'
  | 'goBack'
  | 'goForward'
  | 'setContent'
  | 'waitForURL'
  | 'waitForNavigation'
  | 'waitForLoadState'
>

/** What navigating needs to know of the network. */
export interface Traffic {
  responseOf(navigation: string | undefined): Promise<Response | null>
  idle(waiting: Navigating): Promise<void>
}

const STATES = ['commit', 'domcontentloaded', 'load', 'networkidle']

/** Runs in the page. Browsers differ in which events of a written document they report. */
function write([html, waitUntil]: string[]): Promise<unknown> | undefined {
  document.open()
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else runs a document's scripts in order
  document.write(html!)
  document.close()
  if (waitUntil === 'commit' || document.readyState === 'complete') return undefined
  if (waitUntil === 'domcontentloaded' && document.readyState === 'interactive') return undefined
  const event = waitUntil === 'domcontentloaded' ? 'DOMContentLoaded' : 'load'
  return new Promise((done) => addEventListener(event, () => done(undefined), { once: true }))
}

export function navigationOf(tab: Tab, baseURL: string | undefined, traffic: Traffic): Commands {
  const { state } = tab

  /** Does `begin`, and then waits for the document to load, all within one limit. */
  async function arrive(options: Navigating, begin: () => Promise<unknown>): Promise<Response | null> {
    const { waitUntil = 'load', timeout = 0, signal } = options
    if (!STATES.includes(waitUntil))
      throw usageError(`The state to wait for is one of ${STATES.join(', ')}, not "${waitUntil}".`)
    const deadline = new Deadline(timeout)
    const { documents } = state
    await bounded(begin(), options)
    const navigation = state.documents > documents ? state.navigation : undefined
    const stage = waitUntil === 'networkidle' ? 'load' : waitUntil
    await state.until(() => state.hasReached(stage), { timeout: deadline.timeout, signal })
    if (waitUntil === 'networkidle') await traffic.idle({ timeout: deadline.timeout, signal })
    return navigation === undefined ? null : traffic.responseOf(navigation)
  }

  function load(options: Navigating, send: () => Promise<unknown>): Promise<Response | null> {
    return arrive(options, async () => {
      const { moves, documents } = state
      const sent = send()
      if (options.waitUntil === 'commit')
        await Promise.race([sent, state.until(() => state.documents > documents, options)])
      else if ((await sent) !== false) await state.until(() => state.moves > moves, options)
    })
  }

  return {
    async goto(url, options = {}) {
      if (options.referer !== undefined) throw unsupported('the option referer')
      return load(options, () => tab.navigate(new URL(url, baseURL).href, options))
    },
    reload: (options = {}) => load(options, () => tab.reload(options)),
    goBack: (options = {}) => load(options, () => tab.traverse(-1, options)),
    goForward: (options = {}) => load(options, () => tab.traverse(1, options)),
    async setContent(html, options = {}) {
      const { waitUntil = 'load' } = options
      await arrive({ ...options, waitUntil: waitUntil === 'networkidle' ? waitUntil : 'commit' }, () =>
        evaluate(tab.main, write, [html, waitUntil]),
      )
    },
    async waitForURL(url, options = {}) {
      await arrive(options, () => state.until(() => matchesUrl(url, state.url, baseURL), options))
    },
    waitForNavigation({ url, ...options } = {}) {
      const { moves } = state
      return arrive(options, () =>
        state.until(
          () => state.moves > moves && (url === undefined || matchesUrl(url, state.url, baseURL)),
          options,
        ),
      )
    },
    async waitForLoadState(waitUntil, options) {
      await arrive({ ...options, waitUntil }, async () => {})
    },
  }
}
