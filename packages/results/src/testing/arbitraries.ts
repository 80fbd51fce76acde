import fc from 'fast-check'
import { type Failure, failureClassSchema, type NewEvent, outcomeOf, type RunEvent } from '../index.ts'
import { type AttemptPlan, type FilePlan, PASSED, type RunPlan, SKIPPED } from './logs.ts'

export const SEEDED = { seed: 20_260_131, numRuns: 200 }

const AWKWARD = [
  ['\0', '\x07', '\x1b', '\x1b[31m', '\x1b]0;title\x07', '\x9b', '\x7f', '\r', '\n', '\t'],
  ['\uffff', '\ufffe', '\ud800', '\udc00', '😀', ']]>', '<![CDATA[', '&amp;', '&', '<', '"', "'"],
].flat()

/** Any text, with much of what terminals and markup stumble over. */
export const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 2 })),
})

function rarely<Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Value | undefined> {
  return fc.oneof({ weight: 9, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value })
}

const seldom = rarely(fc.constant(true))
const anyFailure: fc.Arbitrary<Failure> = fc.record({
  class: fc.constantFrom(...failureClassSchema.options),
  message: anyText,
})

const anyAttempt: fc.Arbitrary<AttemptPlan> = fc.record({
  outcome: fc.oneof(
    { weight: 10, arbitrary: fc.constant(PASSED) },
    { weight: 3, arbitrary: anyFailure.map(outcomeOf) },
    { weight: 1, arbitrary: anyText.map((skipReason) => ({ ...SKIPPED, skipReason })) },
    { weight: 1, arbitrary: fc.constant(undefined) },
  ),
  events: anyText.map((title) => [
    { type: 'step.started', step: { index: 0, kind: 'action', title } } as const,
    { type: 'step.ended', index: 0, status: 'passed', variables: { [title]: title } } as const,
  ]),
})

const anyTest = fc.record({
  name: anyText,
  attempts: fc.oneof(
    { weight: 5, arbitrary: fc.tuple(anyAttempt) },
    { weight: 1, arbitrary: fc.array(anyAttempt, { maxLength: 3 }) },
  ),
})

const anyFile: fc.Arbitrary<FilePlan> = fc.record({
  file: fc.constantFrom('a.e2e.ts', 'a_e2e.ts', 'b/c.e2e.ts', 'b.c.e2e.ts', 'd&<e>.e2e.js'),
  tests: fc.option(fc.uniqueArray(anyTest, { selector: ({ name }) => name, maxLength: 3 }), {
    nil: undefined,
    freq: 15,
  }),
  failure: rarely(anyFailure),
  unhandled: rarely(anyFailure),
  only: seldom,
  unfinished: seldom,
})

const anyMainEvent: fc.Arbitrary<NewEvent> = fc.oneof(
  fc.record({ type: fc.constantFrom('run.failed', 'error.unhandled'), failure: anyFailure }),
  fc.record({ type: fc.constant('file.failed'), file: fc.constant('a.e2e.ts'), failure: anyFailure }),
  fc.record({
    type: fc.constant('run.stopped'),
    reason: fc.constantFrom('SIGINT', 'SIGTERM', 'cancelled', 'bail', 'timeout'),
  }),
)

export const anyRun: fc.Arbitrary<RunPlan> = fc.record({
  files: fc.uniqueArray(anyFile, { selector: ({ file }) => file, maxLength: 3 }),
  rules: fc.record({ failOnFlaky: fc.boolean(), forbidOnly: fc.boolean() }),
  main: fc.oneof(fc.constant([]), fc.constant([]), fc.array(anyMainEvent, { maxLength: 2 })),
  killed: seldom,
})

/** Merges logs, each in its own order. `turns` say who writes next. */
export function interleave(logs: RunEvent[][], turns: number[]): RunEvent[] {
  const queues = logs.map((log) => [...log])
  const merged = turns.flatMap((turn) => queues[turn % queues.length]!.shift() ?? [])
  return [...merged, ...queues.toReversed().flat()]
}
