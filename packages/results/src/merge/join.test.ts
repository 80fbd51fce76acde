import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  chooseShards,
  type EventOf,
  fold,
  joinShards,
  type NewEvent,
  type Outcome,
  type Result,
  splitFailure,
  testsOf,
} from '../index.ts'
import { anyRun, SEEDED } from '../testing/arbitraries.ts'
import {
  type AttemptPart,
  failing,
  failure,
  type FilePlan,
  logsOf,
  PASSED,
  resultOf,
  type RunPlan,
  SKIPPED,
  testPlan,
} from '../testing/logs.ts'

type Started = EventOf<'run.started'>

function shard(index: number, total: number, plan: RunPlan = {}, selection: object = {}): RunPlan {
  const own = {
    profiles: ['guest'],
    options: { 'run-id': `s${index}` },
    shard: { index, total },
    ...selection,
  }
  return { ...plan, started: { runId: `s${index}`, selection: own, ...plan.started } }
}

function merge(...plans: RunPlan[]): Result {
  const runs = plans.map((plan, position) => {
    const events = logsOf(plan).flat()
    return { name: `job-${position}`, started: events[0] as Started, events, result: fold(events) }
  })
  const { shards, mistakes } = chooseShards(runs)
  const { started, events, endedAt } = joinShards(shards, { runId: 'run-1', pid: 0, mistakes })
  return fold([started, ...events, { type: 'run.ended', time: endedAt }])
}

const messagesOf = (result: Result): string[] => splitFailure(result.failure).map(({ message }) => message)
const timeless = (result: Result): object => ({ ...result, shards: undefined, finishedAt: '', durationMs: 0 })
const holding = (file: string, ...outcomes: Outcome[]): { files: FilePlan[] } => ({
  files: [{ file, tests: [testPlan('t', ...outcomes)] }],
})
const A = holding('a.e2e.ts', PASSED)
const B = holding('b.e2e.ts', PASSED)

describe('any run', () => {
  const places = fc.array(fc.nat(), { minLength: 3, maxLength: 3 })

  test('split into shards and merged in any order, has the result that it had', () => {
    fc.assert(
      fc.property(anyRun, fc.integer({ min: 1, max: 5 }), places, fc.nat(), (run, total, place, turn) => {
        const { files = [], rules } = run
        const shards = Array.from({ length: total }, (_, offset) =>
          shard(offset + 1, total, {
            rules,
            files: files.filter((_file, at) => place[at]! % total === offset),
          }),
        )
        const merged = merge(...shards.slice(turn % total), ...shards.slice(0, turn % total))
        expect(timeless(merged)).toEqual(timeless(resultOf({ files, rules })))
      }),
      SEEDED,
    )
  })

  test('as a shard, keeps the merged run from passing unless it passed itself', () => {
    fc.assert(
      fc.property(anyRun, fc.boolean(), (run, first) => {
        const own = shard(first ? 1 : 2, 2, run)
        const merged = merge(own, shard(first ? 2 : 1, 2, holding('z.e2e.ts', PASSED)))
        const alone = resultOf(own)
        expect([merged.status === 'passed', merged.complete]).toEqual([
          alone.status === 'passed',
          alone.complete,
        ])
        expect(merged.counts).toEqual({ ...alone.counts, passed: alone.counts.passed + 1 })
      }),
      SEEDED,
    )
  })
})

describe('shards that are not one whole run', () => {
  const second = (started: Partial<Started>): RunPlan => shard(2, 2, { ...B, started })
  const runtime = { node: '20.19.0', platform: 'linux' }
  const execution = { configHash: '0', runtime, startingState: 'fresh' }

  test.each<[string, RunPlan[]]>([
    ['Shard 2 of 2 is missing', []],
    ['Shard 1 of 2 is repeated: job-0, job-2', [shard(2, 2, B), shard(1, 2, A)]],
    ['The run job-2 is no shard', [shard(2, 2, B), holding('c.e2e.ts', PASSED)]],
    ['The run job-2 is no shard', [shard(2, 2, B), shard(3, 2)]],
    ['number of shards: 2 in shard 1; 3 in shard 2', [shard(2, 3, B)]],
    ['commit: none in shard 1; abc in shard 2', [shard(2, 2, B, { commit: 'abc' })]],
    ['environment: none in shard 1; live in shard 2', [shard(2, 2, B, { env: 'live' })]],
    ['profiles: guest in shard 1; admin in shard 2', [shard(2, 2, B, { profiles: ['admin'] })]],
    ['options: none in shard 1; --tag a,b in shard 2', [shard(2, 2, B, { options: { tag: ['a', 'b'] } })]],
    ['-t pattern: none in shard 1; x in shard 2', [shard(2, 2, B, { testNamePattern: 'x' })]],
    ['runner: vitest 4.1.0 in shard 1; jest 30', [second({ runner: { name: 'jest', version: '30' } })]],
    ['version: 0.1.0 in shard 1; 9 in shard 2', [second({ proofrunVersion: '9' })]],
    [
      'config (its hash): shard 1 against shard 2',
      [second({ execution: { ...execution, configHash: '1' } })],
    ],
    ['platform', [second({ execution: { ...execution, runtime: { ...runtime, platform: 'darwin' } } })]],
    ['More than one shard had 1 file: a.e2e.ts (shards 1, 2)', [shard(2, 2, A)]],
    ['No shard ran 1 file: c.e2e.ts', [second({ allFiles: ['a.e2e.ts', 'b.e2e.ts', 'c.e2e.ts'] })]],
    ['Shard 2 of 2 (job-1) did not finish. The runner process was killed', [shard(2, 2, { killed: true })]],
    [
      'In shard 2: no app',
      [shard(2, 2, { main: [{ type: 'run.failed', failure: failure('usage', 'no app') }] })],
    ],
  ])('exit 2: %s', (message, others) => {
    const merged = merge(shard(1, 2, A), ...others)
    expect([merged.exitCode, merged.complete]).toEqual([2, false])
    expect(messagesOf(merged)).toEqual([expect.stringContaining(message)])
    expect(testsOf(merged).filter((each) => each.attempts)).toEqual([])
  })

  test('an absurd total names only the first that are missing', () => {
    expect(messagesOf(merge(shard(2, 1e12, A)))[0]).toMatch(/^Shards 1, 3, 4, .* 11 and 999999999989 more of/)
  })

  test("a shard's signal decides the code, and its bail is no fault of the others", () => {
    const stopped = (reason: 'SIGTERM' | 'bail'): Result => {
      const tests = [testPlan('fails', failing('check_failed')), testPlan('waits')]
      const files = [{ file: 'b.e2e.ts', tests, unfinished: true }]
      return merge(shard(1, 2, A), shard(2, 2, { files, main: [{ type: 'run.stopped', reason }] }))
    }
    expect(stopped('SIGTERM').exitCode).toBe(143)
    expect(messagesOf(stopped('SIGTERM'))[1]).toContain('Shard 2 of 2 (job-1) did not finish')
    expect(stopped('bail').exitCode).toBe(1)
    expect(testsOf(stopped('bail'))[2]!.failure!.message).toContain('bail')
  })

  test('the keys that shards must share decide, and each attempt keeps its own config hash', () => {
    const first = shard(1, 2, { ...A, started: { settings: { retries: 'x' } } })
    const other = { ...execution, configHash: 'other port' }
    const merged = merge(first, second({ settings: { retries: 'x' }, execution: other }))
    expect([merged.status, testsOf(merged).map((each) => each.execution)]).toEqual([
      'passed',
      [execution, other],
    ])
    expect(messagesOf(merge(first, second({ settings: { retries: 'y', use: 'z' } })))).toEqual([
      'The shards differ in config (retries, use): shard 1 against shard 2.',
    ])
  })
})

describe('the merged run is judged as a whole', () => {
  const recording = (file: string, ...events: AttemptPart[]): { files: FilePlan[] } => ({
    files: [{ file, tests: [{ name: 't', attempts: [{ outcome: PASSED, events }] }] }],
  })

  test('empty and skipped shards pass alone, but not together', () => {
    expect(messagesOf(merge(shard(1, 2), shard(2, 2, holding('a.e2e.ts', SKIPPED))))).toEqual([
      'No test ran: every selected test was skipped.',
    ])
  })

  test('a host check is unused only if no shard used it', () => {
    const rules = { hostChecks: ['used', 'unused'] }
    const files = [{ file: 'b.e2e.ts', tests: [{ ...testPlan('t', PASSED), hostChecks: ['used'] }] }]
    expect(merge(shard(1, 2, { ...A, rules }), shard(2, 2, { files, rules })).unusedHostChecks).toEqual([
      'unused',
    ])
  })

  test('a required recording that one shard lacks is missing', () => {
    const gaps = [{ kind: 'video' as const, reason: 'no_ffmpeg', message: 'No ffmpeg.', required: true }]
    const lacking = recording('b.e2e.ts', {
      type: 'attempt.evidence',
      evidenceStatus: { state: 'unavailable', gaps },
    })
    const merged = merge(shard(1, 2, A), shard(2, 2, lacking))
    expect([merged.exitCode, merged.failure?.class]).toEqual([2, 'evidence_incomplete'])
  })

  test('the cost of AI adds up, and each leftover is listed once', () => {
    const leftover = (id: string) => ({ id, label: id, testId: 't', profile: 'guest', runId: 'old' })
    const part = (index: number, earlier: string[]): RunPlan => {
      const records = {
        extractions: [{ description: 'total', calls: 1, inputTokens: 10, outputTokens: index }],
        removals: [{ id: `own${index}`, label: 'order', done: false }],
      }
      const started = { leftovers: earlier.map(leftover) }
      return shard(index, 2, {
        ...recording(`${index}.e2e.ts`, { type: 'attempt.recorded', records }),
        started,
      })
    }
    const merged = merge(part(1, ['old']), part(2, ['old', 'own1']))
    expect(merged.ai).toEqual({ calls: 2, inputTokens: 20, outputTokens: 3, replayed: 0 })
    expect(merged.leftovers!.map(({ id }) => id)).toEqual(['own1', 'own2', 'old'])
  })

  test("one shard's sign-in is no retry of another's", () => {
    const location = { file: 'config.ts', line: 1, column: 1 }
    const setup = {
      testId: 'in',
      name: 'in',
      file: 'config.ts',
      location,
      describePath: [],
      profile: 'guest',
      setup: true,
    }
    const signin = (outcome: Outcome): NewEvent[] => [
      { type: 'attempt.started', attemptId: 'x', testId: 'in', setup },
      { type: 'attempt.ended', attemptId: 'x', outcome, assertionCount: 0 },
    ]
    const merged = merge(
      shard(1, 2, { ...A, main: signin(failing('setup_failed')) }),
      shard(2, 2, { ...B, main: signin(PASSED) }),
    )
    expect([merged.exitCode, merged.counts.passed]).toEqual([2, 2])
    expect(merged.files[2]!.tests.map(({ testId, status }) => [testId, status])).toEqual([
      ['in', 'error'],
      ['in (shard 2)', 'passed'],
    ])
  })
})
