import { type FailureClass, isProofrunError, type Location } from '@proofrun/results'
import { type Attempt, blame } from './attempt.ts'
import { Part } from './part.ts'
import { currentScope, inScope } from './scope.ts'

export interface Stage {
  title: string
  location?: Location
  timeoutMs?: number
}

/** Runs a hook or a fixture's code as a step, so that its commands are shown inside it. */
export async function inHookStep<Value>(
  { title, location }: Stage,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  const scope = currentScope(title)
  const { steps } = scope.part.attempt
  const step = steps.start({ kind: 'hook', title, location, parent: scope.step })
  try {
    const value = await inScope({ ...scope, step }, work)
    steps.end(step, 'passed')
    return value
  } catch (error) {
    steps.end(step, 'failed')
    throw error
  }
}

/** These say more than "clean-up failed": an assertion in `afterEach` is a finding about the app. */
const KEPT_IN_TEARDOWN = new Set<FailureClass>(['check_failed', 'evaluation_failed', 'not_awaited', 'usage'])

/** Runs one piece of clean-up under its own time limit, also after a stop. Gives whether it succeeded. */
export async function runTeardown(attempt: Attempt, stage: Stage, work: () => unknown): Promise<boolean> {
  const { title, location, timeoutMs = attempt.host.timeouts.cleanup } = stage
  const part = new Part(attempt, { name: 'It', timeoutMs, setting: 'timeouts.cleanup', survivesStop: true })
  const errors = await part.run(() => inHookStep(stage, work))
  for (const error of errors) {
    const kept = isProofrunError(error) && KEPT_IN_TEARDOWN.has(error.failureClass)
    attempt.fail(kept ? error : blame(error, 'cleanup_failed', `${title} failed`), { location })
  }
  return errors.length === 0
}
