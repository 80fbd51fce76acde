import { type Call, command } from '../attempt/command.ts'
import { findScope } from '../attempt/scope.ts'
import { requireOptions } from '../options.ts'
import { unsupported } from './faults.ts'
import type { Listeners } from './listeners.ts'
import type { Limits, Session } from './session.ts'
import type { Timing } from './types/context.ts'
import type { Emitter, Predicate } from './types/events.ts'
import type { Waiting } from './types/options.ts'

type Listener = (payload: never) => unknown

interface Source {
  name: 'page' | 'context'
  session: Session
  listeners: Listeners
  limits: Limits
  limitMs(): number
  open(call: Call): Promise<{ on?: unknown }>
}

/** The methods that pages and contexts have in common: events and default timeouts. */
export function emitterMethods<Events>(self: object, source: Source): Emitter<Events> & Timing {
  const { name, session, listeners, limits } = source
  const on = (event: string, listener: Listener): object => {
    listeners.add(event, session.adopt(listener), listener)
    return self
  }
  const off = (event?: string, listener?: Listener): object => {
    listeners.remove(event, listener)
    return self
  }
  const methods = {
    on,
    off,
    addListener: on,
    removeListener: off,
    removeAllListeners: (event?: string) => off(event),
    once(event: string, listener: Listener) {
      listeners.add(event, (payload) => off(event, listener) && session.adopt(listener)(payload), listener)
      return self
    },
    waitForEvent(event: string, given?: Predicate<never> | (Waiting & { predicate?: Predicate<never> })) {
      if (typeof given !== 'function') requireOptions('waitForEvent', given, 'predicate timeout signal')
      const { predicate, timeout = source.limitMs() } =
        typeof given === 'function' ? { predicate: given } : (given ?? {})
      const test = predicate && session.adopt(predicate, { rethrow: true })
      return command({ kind: 'wait', title: `${name}.waitForEvent('${event}')` }, async (call) => {
        const opened = async (): Promise<void> => {
          if (!(await source.open(call)).on) throw unsupported(session, call.title)
        }
        const payload = await listeners
          .next(call, event, test, timeout, opened)
          .catch(async (error: unknown) => {
            if (!call.signal.aborted) await session.ruleOutLoss(call)
            throw error
          })
        // A browser that goes away closes its pages too, which is not what the test waits for.
        if (event === 'close') await session.ruleOutLoss(call)
        return payload
      })
    },
    setDefaultTimeout: (ms: number) => void (limits.action = ms),
    setDefaultNavigationTimeout: (ms: number) => void (limits.navigation = ms),
  }
  return methods as unknown as Emitter<Events> & Timing
}

/** Stands in for the events of a driver that has none. */
export function withoutEvents(session: Session): (event: string) => never {
  return (event) => {
    const error = unsupported(session, `listening for "${event}"`)
    findScope()?.part.attempt.fail(error)
    throw error
  }
}
