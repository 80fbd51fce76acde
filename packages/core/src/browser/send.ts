import { type Step, usageError } from '@proofrun/results'
import type { Call } from '../attempt/command.ts'
import { showGiven } from '../options.ts'
import { abortable, type Deadline, LATE, sleep, within } from '../timers.ts'
import { type Circumstances, explain, outcomeUnknown, unsupported } from './faults.ts'
import type { Limits, Session } from './session.ts'
import type { Tab } from './tab.ts'
import type { Waiting } from './types/options.ts'

/** A stopped action gets this long to say whether its input had left. */
const ABORT_REPLY_MS = 700
/** The driver's own timeout explains more, so it gets the first word. */
const DRIVER_LATENESS_MS = 2000
/** One stroke of input. If it closes its page, nothing of it is left undone. */
const STROKES = new Set(['click', 'dblclick', 'tap', 'press'])

/** What core needs to know to run one method of a driver. Numbers are positions among the arguments. */
export interface Row {
  kind: Step['kind']
  /** Where `timeout` and `signal` go. A method without them is bounded by the test's time alone. */
  options?: number
  /** The names of its other options, as Playwright has them. */
  takes?: string
  limit?: keyof Limits
  /** It uses the mouse or the keyboard. */
  input?: boolean
  /** The text that it types, which may be a secret. */
  types?: number
  /** A function of the user's that the driver calls later. */
  callback?: number
  /** Its first argument, or the `url` in it, may be a function that tests a URL. */
  testsUrl?: boolean
  /** How many arguments its title shows. All but the options by default. */
  shown?: number
}

export function optionsOf(row: Row, args: readonly unknown[]): Waiting {
  return (row.options === undefined ? undefined : (args[row.options] as Waiting | undefined)) ?? {}
}

interface Message {
  session: Session
  /** The driver's object, and the name of its method. */
  receiver: object | undefined
  method: string
  row: Row
  args: readonly unknown[]
  deadline: Deadline
  element?: boolean
  /** The page that gets the input. */
  tab?: Tab
}

/** Calls one method of a driver, and turns its errors into failures. */
export async function send(
  call: Call,
  { session, receiver, method, row, args, deadline, element, tab }: Message,
): Promise<unknown> {
  const fn = (receiver as Record<string, unknown> | undefined)?.[method]
  if (typeof fn !== 'function') throw unsupported(session, call.title)
  call.signal.throwIfAborted()

  const given = [...args]
  if (row.types !== undefined) {
    const text = (given[row.types] = session.host.secrets.reveal(args[row.types]))
    if (typeof text !== 'string')
      throw usageError(
        `${method} takes a string or a secret, but got ${typeof text === 'number' ? 'a number' : showGiven(text)}.`,
      )
  }
  if (row.callback !== undefined && typeof args[row.callback] === 'function') {
    given[row.callback] = session.adopt(args[row.callback] as () => unknown, {
      rethrow: method === 'exposeFunction',
    })
  }
  if (row.testsUrl) given[0] = withUrlTest(args[0], session, call)
  if (row.options !== undefined) {
    const { signal, ...options } = optionsOf(row, given)
    given[row.options] = {
      ...options,
      timeout: deadline.timeout,
      signal: signal ? AbortSignal.any([signal, call.signal]) : call.signal,
    }
  }

  const circumstances: Circumstances = { input: row.input, element, limitMs: deadline.limitMs }
  const mayClosePage = STROKES.has(method) && tab?.isClosed === false
  const work = (async (): Promise<unknown> => fn.apply(receiver, given))()
  try {
    const bounded = row.input && deadline.limitMs > 0 && !hasDelay(args)
    const value = await abortable(
      bounded ? within(deadline.remainingMs + DRIVER_LATENESS_MS, work) : work,
      call.signal,
    )
    if (value !== LATE) return value
    throw call.failTest(outcomeUnknown(call, 'the page stopped answering.'))
  } catch (error) {
    if (!call.signal.aborted) {
      const failure = await explain(error, session, call, circumstances)
      const { kind, inputMayBeSent } = session.browsers.driver.explain(error)
      if (mayClosePage && kind === 'closed' && inputMayBeSent && !session.lost && !session.closed)
        return undefined
      throw failure
    }
    if (row.input && (await mayBeSent(work, session)))
      call.aftermath = call.place(outcomeUnknown(call, 'it was cut short.'))
    throw call.signal.reason
  }
}

function withUrlTest(given: unknown, session: Session, call: Call): unknown {
  if (typeof given === 'function') return session.adoptUrlTest(given as () => unknown, call)
  const { url } = (given ?? {}) as { url?: unknown }
  return typeof url === 'function' ? { ...(given as object), url: withUrlTest(url, session, call) } : given
}

/** Typing with a delay takes as long as the text is. */
function hasDelay(args: readonly unknown[]): boolean {
  return args.some((arg) => (arg as { delay?: number } | undefined)?.delay)
}

function mayBeSent(work: Promise<unknown>, session: Session): Promise<boolean> {
  const reply = work.then(
    () => true,
    (error: unknown) => session.browsers.driver.explain(error).inputMayBeSent,
  )
  return Promise.race([reply, sleep(ABORT_REPLY_MS).then(() => true)])
}
