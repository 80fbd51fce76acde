import { Deadline, LATE, type LocatorSteps, sleep, type Waiting, within } from '@proofrun/core'
import { Fault } from '../fault.ts'
import { type App, REST_MS } from './app.ts'
import type { Screen, Widget } from './screen.ts'

/** What keeps a widget from being used, for now. */
export class Obstacle {
  readonly reason: string

  constructor(reason: string) {
    this.reason = reason
  }
}

export type Use<Value> = (widget: Widget, screen: Screen) => Value | Obstacle | Promise<Value | Obstacle>

const stopped = (obstacle: string): Fault =>
  new Fault('timeout', obstacle, { inputMayBeSent: false, obstacle })

const LATENESS_MS = 1000

type Limiter = <Value>(work: Promise<Value>) => Promise<Value>

/** For the questions that come before an input. Were one left to hang, core could not know that nothing was sent. */
export function limiterOf({ timeout }: Waiting): Limiter {
  const deadline = new Deadline(timeout ? timeout + LATENESS_MS : 0)
  return async (work) => {
    const answer = await within(deadline.remainingMs, work)
    if (answer === LATE) throw stopped('the app did not answer')
    return answer
  }
}

/** Looks at the screen until the locator's one match can be used. It has sent no input when `use` gives an obstacle. */
export async function withWidget<Value>(
  app: App,
  steps: LocatorSteps,
  { timeout = 0, signal }: Waiting,
  use: Use<Value>,
  inTime: Limiter = (work) => work,
): Promise<Value> {
  const deadline = new Deadline(timeout)
  for (;;) {
    const screen = await inTime(app.look())
    if (signal?.aborted) throw stopped('the command was stopped')
    const widget = app.findOne(screen, steps)
    const outcome = widget ? await use(widget, screen) : new Obstacle('the element is gone')
    if (!(outcome instanceof Obstacle)) return outcome
    await sleep(Math.min(REST_MS, deadline.remainingMs), signal).catch(() => {})
    if (deadline.remainingMs === 0 || signal?.aborted) throw stopped(outcome.reason)
  }
}
