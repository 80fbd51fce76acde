import { existsSync } from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, lineOf, Project, RUNNERS, serve } from './harness/index.ts'

const APP = `<title>Notes</title><h1>Notes</h1>
<label>Note <input></label><button>Add</button><ul aria-label="Notes"></ul>
<script>
document.querySelector('button').onclick = () => setTimeout(() => {
  document.querySelector('ul').append(Object.assign(document.createElement('li'), { textContent: document.querySelector('input').value }))
}, 50)
</script>`

const HELPER = `
import { test as base, type Page } from 'proofrun'
export enum Size { Small, Large }
export const log: string[] = []
export class Notes {
  constructor(readonly page: Page) {}
  async add(text: string): Promise<void> {
    await this.page.getByLabel('Note', { exact: true }).fill(text)
    await this.page.getByRole('button', { name: 'Add' }).click()
  }
}
export const test = base.extend<{ notes: Notes }>({
  notes: async ({ page }, use) => {
    await page.goto('/')
    await use(new Notes(page))
    log.push('fixture')
  },
})
test.beforeEach(() => void log.push('shared hook'))`

const NOTES = `import { expect } from 'proofrun'
import { log, Size, test } from './helper'

interface Row { text: string }

test.describe('notes', () => {
  test.beforeAll(() => void log.push('beforeAll'))
  test.afterEach(() => void log.push('afterEach'))

  test('adds one', async ({ notes, page }) => {
    await test.step('add', () => notes.add('milk'))
    await expect(page.getByRole('listitem')).toHaveText(['milk'])
    await page.evaluate(() => localStorage.setItem('seen', 'yes'))
    expect(await page.evaluate((): Row[] => [{ text: document.title }])).toStrictEqual([{ text: 'Notes' }])
  })

  test('starts afresh', async ({ notes }) => {
    expect(await notes.page.evaluate(() => localStorage.length)).toBe(Size.Small)
    expect(log).toEqual(['beforeAll', 'shared hook', 'afterEach', 'fixture', 'shared hook'])
  })
})

test('a wrong text', async ({ notes, page }) => {
  await notes.add('eggs')
  await expect(page.getByRole('listitem')).toHaveCount(1)
  await expect(page.getByRole('listitem')).toHaveText('bread', { timeout: 200 })
})

test('a wrong value', () => {
  expect({ total: 3 }).toEqual({ total: 4 })
})

test.for([1, 2])('row', (row) => expect(row).toBeGreaterThan(0))
test.skip('later', () => {})
test('not here', () => test.skip(true, 'only on staging'))`

const SECOND = `import { expect } from 'proofrun'
import { log, test } from './helper.js'

test('has its own copy of the modules', () => expect(log).toEqual(['shared hook']))`

/** Times, ids and the runner's name. */
const VARYING = new Set(['runId', 'runner', 'startedAt', 'finishedAt', 'durationMs', 'startMs', 'attemptId'])
const comparable = (result) =>
  JSON.parse(
    JSON.stringify(result, (key, value) => (VARYING.has(key) ? undefined : value)).replaceAll(
      /after \d+ ms/g,
      '',
    ),
    (key, value) =>
      // These are named by their content, which holds times or a blinking text cursor.
      key === 'path' && /\.(?:png|json)$/.test(value) ? path.extname(value) : value,
  )

const runs = {}
let server
beforeAll(async () => {
  server = await serve({ '/': APP, '/favicon.ico': '' })
  const project = new Project({
    'proofrun.config.ts': config(`baseURL: '${server.url}', workers: 1`),
    'tests/helper.ts': HELPER,
    'tests/notes.e2e.ts': NOTES,
    'tests/second.e2e.ts': SECOND,
    'tests/plain.e2e.mjs': e2e(
      "test('in JavaScript', ({ browserName }) => expect(browserName).toBe('chromium'))",
    ),
  })
  for (const runner of RUNNERS) runs[runner] = await project.run(runner)
})
afterAll(() => server.close())

test.runIf(RUNNERS.length > 1)('both runners give one result, apart from times and ids', () => {
  expect(comparable(runs.jest.result)).toEqual(comparable(runs.vitest.result))
})

describe.each(RUNNERS)('%s', (runner) => {
  test('every test has the status it earned', () => {
    expect(runs[runner].tests.map(({ testId, status }) => `${status} ${testId}`)).toEqual([
      'passed tests/notes.e2e.ts > notes > adds one',
      'passed tests/notes.e2e.ts > notes > starts afresh',
      'failed tests/notes.e2e.ts > a wrong text',
      'failed tests/notes.e2e.ts > a wrong value',
      'passed tests/notes.e2e.ts > row',
      'passed tests/notes.e2e.ts > row (2)',
      'skipped tests/notes.e2e.ts > later',
      'skipped tests/notes.e2e.ts > not here',
      'passed tests/plain.e2e.mjs > in JavaScript',
      'passed tests/second.e2e.ts > has its own copy of the modules',
    ])
    expect(runs[runner].result).toMatchObject({
      status: 'failed',
      exitCode: 1,
      complete: true,
      runner: { name: runner },
    })
    expect(runs[runner].exitCode).toBe(1)
  })

  test("a failure shows our message at the user's line", () => {
    const line = lineOf(NOTES, "toHaveText('bread'")
    const { output } = runs[runner]
    expect(runs[runner].test('a wrong text').failure).toMatchObject({
      class: 'check_failed',
      location: { file: 'tests/notes.e2e.ts', line },
    })
    expect(output).toMatch(/Expected: 'bread'\n *Received: 'eggs'/)
    expect(output).toMatch(
      new RegExp(`${line} ?\\| +await expect\\(page.getByRole\\('listitem'\\)\\).toHaveText`),
    )
    expect(output).not.toContain('proofrun/dist')
  })

  test('a failure keeps a screenshot and a snapshot, and the run has every report', () => {
    const run = runs[runner]
    const { evidence } = run.test('a wrong text')
    expect(evidence.map((each) => [each.kind, existsSync(path.join(run.dir, each.path))])).toEqual([
      ['screenshot', true],
      ['aria', true],
      ['network', true],
    ])
    expect(run.test('adds one').evidence.map(({ kind }) => kind)).toEqual(['network'])
    expect(run.read('report.html')).toContain('a wrong text')
    expect(run.junit).toContain('<failure')
    expect(run.output).toContain('report.html')
  })
})
