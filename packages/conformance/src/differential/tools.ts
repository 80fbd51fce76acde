import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter'
import { CHECKOUT, type Files, Project, type RunnerName, type RunOptions, start } from '../harness/index.ts'

export interface Verdict {
  outcome: 'passes' | 'fails' | 'flaky' | 'skipped'
  errors: string
  failureClass?: string
}

/** By the test's own title. */
export type Verdicts = Map<string, Verdict>

/** Of the files in `specs`, by name. */
type Choice = (file: string) => boolean

const SPECS = path.join(import.meta.dirname, 'specs')
export const PLAYWRIGHT = realpathSync(path.join(import.meta.dirname, '../../node_modules/@playwright/test'))
/** Far more than any call that must pass needs, even on a busy machine. */
const PATIENCE_MS = 10_000

/** `DIFFERENTIAL_SPECS=network,events` narrows the suite to the files whose names start so. */
export const NARROWED = process.env.DIFFERENTIAL_SPECS?.split(',')

const SOURCES = readdirSync(SPECS)
  .filter((name) => !name.endsWith('.spec.ts') || (NARROWED?.some((each) => name.startsWith(each)) ?? true))
  .map((name) => [name, readFileSync(path.join(SPECS, name), 'utf8')] as const)

/** Read from the source, so that a test which neither tool ran is missed. */
export const titlesOf = (only: Choice): string[] =>
  SOURCES.filter(([name]) => only(name)).flatMap(([, source]) =>
    [
      ...source.matchAll(
        /(?:^ *(?:test|test\.fixme|glazed|opened)|\))\(\s*(['"])(.+?)\1,\s+(?:async |\(|\{ tag)/gm,
      ),
    ].map((match) => match[2]!),
  )

export const TITLES = titlesOf(() => true)

function specsImporting(module: string, only: Choice = () => true): Files {
  return Object.fromEntries(
    SOURCES.filter(([name]) => only(name)).map(([name, source]) => [
      `specs/${name}`,
      source.replace("from '@playwright/test'", `from ${JSON.stringify(module)}`),
    ]),
  )
}

/** The browser that Proofrun would start. */
export async function browserPath(): Promise<string | undefined> {
  if (process.env.PROOFRUN_BROWSER_PATH) return process.env.PROOFRUN_BROWSER_PATH
  const { chromium } = await import('@playwright/test')
  const { findBrowser } = (await import(path.join(CHECKOUT, 'adapters/playwright/src/find-browser.ts'))) as {
    findBrowser: (options: { headed: boolean; download: string }) => string | undefined
  }
  return findBrowser({ headed: false, download: chromium.executablePath() })
}

const specsOf = ({ specs, suites = [] }: JSONReportSuite): JSONReportSuite['specs'] => [
  ...specs,
  ...suites.flatMap(specsOf),
]

export async function runPlaywright(baseURL: string): Promise<Verdicts> {
  const config = {
    workers: 1,
    reporter: [['json', { outputFile: 'report.json' }]],
    expect: { timeout: PATIENCE_MS },
    use: { baseURL, launchOptions: { executablePath: await browserPath() } },
  }
  const project = new Project({
    ...specsImporting(PLAYWRIGHT),
    'playwright.config.js': `module.exports = ${JSON.stringify(config)}`,
  })
  const { output } = await start(process.execPath, [path.join(PLAYWRIGHT, 'cli.js'), 'test'], {
    cwd: project.dir,
  }).ended
  if (!project.has('report.json')) throw new Error(`Playwright Test left no report:\n${output}`)
  const report = JSON.parse(project.read('report.json')) as JSONReport
  if (report.errors.length > 0) throw new Error(report.errors.map(({ message }) => message).join('\n'))

  const outcomes = { expected: 'passes', unexpected: 'fails', flaky: 'flaky', skipped: 'skipped' } as const
  return new Map(
    report.suites.flatMap(specsOf).map(({ title, tests: [test] }) => {
      // A message ends with the source around the failure, which could hold any words.
      const errors = test!.results
        .flatMap((result) => result.errors)
        .map(({ message }) => stripVTControlCharacters(message).split(/\n>? +\d+ \|/)[0])
      return [title, { outcome: outcomes[test!.status], errors: errors.join('\n') }]
    }),
  )
}

export async function runProofrun(
  runner: RunnerName,
  baseURL: string,
  { only, settings, env }: { only?: Choice; settings?: object; env?: RunOptions['env'] } = {},
): Promise<Verdicts> {
  const config = {
    baseURL,
    testMatch: ['specs/*.spec.ts'],
    workers: 2,
    reporters: [],
    timeouts: { assertion: PATIENCE_MS },
    ...settings,
  }
  const project = new Project({
    ...specsImporting('proofrun', only),
    'proofrun.config.ts': `export default ${JSON.stringify(config)}`,
  })
  const { result, tests } = await project.run(runner, { env })
  if (result.failure) throw new Error(result.failure.message)
  const broken = result.files.find((file) => file.failure)
  if (broken) throw new Error(`${broken.file}: ${broken.failure!.message}`)

  return new Map(
    tests.map(({ name, status, flaky, failure }) => {
      const outcome =
        status === 'passed'
          ? flaky
            ? 'flaky'
            : 'passes'
          : status === 'skipped' || status === 'not_run'
            ? 'skipped'
            : 'fails'
      const errors = [failure, ...(failure?.details?.also ?? [])]
        .map((each) => each?.message ?? '')
        .join('\n')
      return [name, { outcome, errors, failureClass: failure?.class }]
    }),
  )
}
