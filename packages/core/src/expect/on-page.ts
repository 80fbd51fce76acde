import { formatDuration, ProofrunError, truncate } from '@proofrun/results'
import type { Call } from '../attempt/command.ts'
import { describeMatches, describeMiss } from '../browser/obstacles.ts'
import type { Target } from '../browser/target.ts'
import { silenceOf, watch } from '../browser/wait.ts'
import { show } from '../show.ts'
import { Deadline } from '../timers.ts'
import type { Check } from './checks.ts'
import type { Reading } from './readings.ts'

const RECEIVED_LIMIT = 5000

/** Waits until a check holds on a page or a locator, or until it does not when `negated`. */
export async function assertOnPage(
  target: Target,
  check: Check,
  call: Call,
  { negated, timeoutMs }: { negated: boolean; timeoutMs: number },
): Promise<void> {
  const { tab, steps = [], label } = target
  const expected = `${negated ? 'not ' : ''}${check.expected}`
  const receivedOf = (reading: Reading<unknown> | undefined): string => {
    if (!reading) return 'nothing'
    if (reading.count !== 1) return reading.count === 0 ? 'no element' : `${reading.count} elements`
    return truncate(tab.session.host.secrets.mask((check.received ?? show)(reading.value)), RECEIVED_LIMIT)
  }
  const comparison = (reading: Reading<unknown> | undefined): string =>
    `Expected: ${expected}\nReceived: ${receivedOf(reading)}`.replaceAll(': \n', ':\n')

  await tab.open(call)
  const deadline = new Deadline(timeoutMs)
  const watched = await watch(tab, call, deadline, {
    read: () => check.read(tab, steps),
    done(reading) {
      call.progress = () => comparison(reading)
      return (
        reading.count > 1 || (reading.count === 0 ? check.ifAbsent : check.holds(reading.value)) === !negated
      )
    },
  })
  const count = watched.last?.count
  const received = receivedOf(watched.last)
  Object.assign(call.variables, { expected, received })
  if (watched.done && count! <= 1) return

  const waited = watched.done ? '' : ` after ${formatDuration(deadline.elapsedMs)}`
  const why =
    silenceOf(watched) ??
    (count === 1
      ? ''
      : count === 0
        ? await describeMiss({ tab, steps, label })
        : await describeMatches({ tab, steps, label }, count!))
  const message = [`${call.title} failed${waited}.`, comparison(watched.last), why]
    .filter(Boolean)
    .join('\n\n')
  throw new ProofrunError('check_failed', message, {
    expected,
    received,
    ...(target.steps && { locator: label }),
  })
}
