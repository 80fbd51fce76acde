import { formatDuration, ProofrunError } from '@proofrun/results'
import type { Call } from '../attempt/command.ts'
import type { Deadline } from '../timers.ts'
import { describeMatches, describeMiss } from './obstacles.ts'
import type { LocatorSteps } from './steps.ts'
import type { Tab } from './tab.ts'
import { silenceOf, watch } from './wait.ts'

/** What a `Page` or a `Locator` stands for. A page has no steps. */
export interface Target {
  tab: Tab
  steps?: LocatorSteps
  /** How steps and messages name it. */
  label: string
  /** Set on what `waitForSelector` and `all` give, which stands for an element that was there. */
  wasFound?: true
}

export type ElementTarget = Target & { steps: LocatorSteps }

const targets = new WeakMap<object, Target>()

export function setTarget(handle: object, target: Target): void {
  targets.set(handle, target)
}

/** Undefined for anything but a `Page` or a `Locator`. */
export function targetOf(value: unknown): Target | undefined {
  return targets.get(value as object)
}

/** Waits until the locator matches, and fails unless it matches exactly once. */
export async function untilOne(target: ElementTarget, call: Call, deadline: Deadline): Promise<void> {
  const details = { locator: target.label }
  const watched = await watch(target.tab, call, deadline, {
    read: (page) => page.locate(target.steps).count(),
    done: (count) => {
      call.progress = count === 0 ? () => 'No element had matched yet.' : undefined
      return count > 0
    },
  })
  if (watched.done && watched.last === 1) return
  if (watched.done) {
    throw new ProofrunError(
      'ambiguous',
      `${call.title} needs one element. ${await describeMatches(target, watched.last)}`,
      details,
    )
  }
  const why = silenceOf(watched) ?? (await describeMiss(target))
  const message = `${call.title} found no element within ${formatDuration(deadline.limitMs)}.`
  throw new ProofrunError('not_found', why ? `${message}\n${why}` : message, details)
}
