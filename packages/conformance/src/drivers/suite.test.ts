// The behaviours that Playwright Test and the Playwright driver share, on every WebDriver target.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { serveApp } from '../differential/app.ts'
import { NARROWED, runProofrun, titlesOf, type Verdicts } from '../differential/tools.ts'
import { RUNNERS, type Server } from '../harness/index.ts'
import { gapsOf } from './gaps.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

/** These are about the runner, and would flatter a driver's score. */
const isAboutBrowsers = (file: string): boolean =>
  !/^(?:differences|fixtures|outcomes|worker-scope-)/.test(file)
const grep = process.env.DRIVER_GREP
const titles = titlesOf(isAboutBrowsers).filter((title) => new RegExp(grep ?? '').test(title))

let app: Server
beforeAll(async () => {
  app = await serveApp()
})
afterAll(() => app.close())

// The targets take the runners in turn.
describe.each(TARGET_NAMES.map((name, index) => [name, RUNNERS[index % RUNNERS.length]] as const))(
  '%s, under %s',
  (name, runner) => {
    const gaps = gapsOf(name)
    let verdicts: Verdicts
    beforeAll(async () => {
      verdicts = await runProofrun(runner, app.url, {
        only: isAboutBrowsers,
        settings: {
          targets: { [name]: TARGETS[name] },
          timeouts: { test: 120_000, action: 30_000, assertion: 30_000, cleanup: 60_000 },
        },
        env: { PROOFRUN_GREP: grep },
      })
    }, 1_800_000)

    test.for(titles.filter((title) => !gaps.has(title)))('%s', (title) => {
      const outcome = /^(fails|flaky|skipped): /.exec(title)?.[1] ?? 'passes'
      const { outcome: reached, failureClass, errors } = verdicts.get(title) ?? {}
      expect(reached, `${failureClass}: ${errors}`).toBe(outcome)
      expect(errors).toContain(outcome === 'fails' ? 'on purpose' : '')
    })

    test.for(titles.filter((title) => gaps.has(title)))('is unsupported: %s', (title) => {
      expect(verdicts.get(title)?.failureClass, verdicts.get(title)?.errors).toBe('unsupported')
    })

    test.skipIf(NARROWED ?? grep ?? name === 'webkit')('at least 95% pass', () => {
      expect(gaps.size / titles.length).toBeLessThanOrEqual(0.05)
    })
  },
)
