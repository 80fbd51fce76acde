import type { FailureClass, Result, TestResult, TestStatus } from '@proofrun/results'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { junitVerdicts } from './junit.ts'
import type { Outcome } from './outcome.ts'
import { config, e2e, type Files, lineOf, Project, RUNNERS, type RunOptions } from './project.ts'
import { serve, type Server } from './server.ts'

/** One test of a user's, and how it must end. A line of it that ends in `// here` is where it must fail. */
export interface Scenario {
  /** The body of the test, which has `page`, `context` and `cleanup`. */
  body?: string
  /** In place of `body`: whole declarations, where `TITLE` names the test that is judged. */
  source?: string
  /** The status, the failure's class and the ending, such as `failed check_failed assertion_failed`. */
  ends: `${TestStatus} ${FailureClass | '-'} ${TestResult['ending']['kind']}`
  says?: RegExp | string
  /** Further fields of its result. */
  has?: object
  also?(this: void, result: TestResult, run: Outcome, server: Server): unknown
}

interface Suite {
  scenarios: Record<string, Scenario>
  app?: Parameters<typeof serve>[0]
  config?: string
  /** Further files, or a function of the app's address that gives them. */
  files?: Files | ((url: string) => Files)
  options?: RunOptions
  /** Fields of the run's result. The process must exit with the same code. */
  run: Partial<Result> & Pick<Result, 'exitCode'>
}

const JUNIT_TAGS: Record<string, string> = {
  failed: 'failure',
  error: 'error',
  inconclusive: 'error',
  not_run: 'error',
}

function sourceOf(title: string, { body, source }: Scenario): string {
  const declared = source ?? `test(TITLE, async ({ page, context, cleanup }) => {\n${body}\n})`
  return `test.describe(() => {\n${declared.replaceAll('TITLE', JSON.stringify(title)).replace('// here', `// here: ${title}.`)}\n})`
}

/** Runs all the scenarios as one file under each runner, and judges each as a test of its own. */
export function describeScenarios(name: string, suite: Suite): void {
  const entries = Object.entries(suite.scenarios)
  const source = e2e(entries.map(([title, scenario]) => sourceOf(title, scenario)).join('\n'))

  describe.each(RUNNERS)(`${name}, under %s`, (runner) => {
    let server: Server
    let run: Outcome
    beforeAll(async () => {
      server = await serve(suite.app ?? {})
      const settings = config(`baseURL: '${server.url}', ${suite.config ?? ''}`)
      const files = typeof suite.files === 'function' ? suite.files(server.url) : suite.files
      run = await new Project({ 'proofrun.config.ts': settings, 'a.e2e.ts': source, ...files }).run(
        runner,
        suite.options,
      )
    })
    afterAll(() => server.close())

    test.each(entries)('%s', async (title, { ends, says, has, also }) => {
      const result = run.test(title)
      const { status, failure, ending } = result
      expect(`${status} ${failure?.class ?? '-'} ${ending.kind}`, failure?.message).toBe(ends)
      if (says) expect(failure?.message).toMatch(says)
      if (has) expect(result).toMatchObject(has)
      const marker = `// here: ${title}.`
      if (source.includes(marker))
        expect(failure?.location).toMatchObject({ file: 'a.e2e.ts', line: lineOf(source, marker) })

      const verdict = junitVerdicts(run.junit)[result.testId.replace('a.e2e.ts > ', '')]!.filter(
        (tag) => !/^(?:flaky|rerun)/.test(tag),
      )
      expect(verdict).toEqual(
        failure ? [`${JUNIT_TAGS[status]}:${failure.class}`] : status === 'skipped' ? ['skipped'] : [],
      )
      if (failure && (status !== 'not_run' || failure.class === 'setup_failed')) {
        const [ownOutput] = run.output.split(/Proofrun (?:failed|error)/)
        expect(ownOutput).toContain(failure.message.split('\n', 1)[0])
      }
      await also?.(result, run, server)
    })

    test('the run', () => {
      expect(run.result).toMatchObject(suite.run)
      expect(run.exitCode, run.output).toBe(suite.run.exitCode)
    })
  })
}
