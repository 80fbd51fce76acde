import { readFileSync } from 'node:fs'
import path from 'node:path'
import type { ScreenshotResult } from '@proofrun/results'
import sharp from 'sharp'
import { beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, lineOf, type Outcome, Project, RUNNERS } from './harness/index.ts'

// With CHANGED set, each test but the first draws something else.
const TESTS = e2e(`
const pick = <Value>(before: Value, after: Value) => (process.env.CHANGED ? after : before)
const box = (colour: string, width = 40) => \`<body style="margin: 0; background: #008">
  <div data-testid="box" style="width: \${width}px; height: 20px; padding-top: 10px; background: #fff">
    <div data-testid="spot" style="width: 10px; height: 10px; background: \${colour}"></div>
  </div>\`

test('same', async ({ page }) => {
  await page.setContent(box('#fff'))
  await expect(page).toHaveScreenshot()
})
test('faint', async ({ page }) => {
  await page.setContent(box(pick('#fff', '#eee')))
  await expect(page.getByTestId('box')).toHaveScreenshot('faint')
})
test('wider', { retries: 1 }, async ({ page }) => {
  await page.setContent(box('#fff', pick(40, 50)))
  await expect(page.getByTestId('box')).toHaveScreenshot()
})
test('masked', async ({ page }) => {
  await page.setContent(box(pick('#fff', '#000')))
  await expect(page.getByTestId('box')).toHaveScreenshot({ mask: [page.getByTestId('spot')] })
})
test('tolerated', async ({ page }) => {
  await page.setContent(box(pick('#fff', '#000')))
  await expect(page.getByTestId('box')).toHaveScreenshot({ maxDiffPixels: 100, perPlatform: false })
})
test('redrawn, on purpose', async ({ page }) => {
  await page.setContent(box(pick('#fff', '#000')))
  await expect(page.getByTestId('box')).toHaveScreenshot()
})`)

const FILES = {
  'e2e/look.e2e.ts': TESTS,
  'proofrun.config.ts': config(
    'timeouts: { assertion: 1500 }, use: { viewport: { width: 200, height: 100 } }',
  ),
}

const shotOf = (run: Outcome, name: string): ScreenshotResult => run.test(name).screenshots![0]!

async function diffOf(run: Outcome, name: string): Promise<{ width: number; height: number; red: number }> {
  const image = sharp(path.join(run.dir, shotOf(run, name).diff!))
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true })
  const pixels = data.toString('hex').match(/.{8}/g)!
  return { width: info.width, height: info.height, red: pixels.filter((each) => each === 'ff0000ff').length }
}

describe.each(RUNNERS)('%s', (runner) => {
  test('a missing baseline fails on every retry, and nothing writes it unasked', async () => {
    const project = new Project(FILES)
    project.write({ 'proofrun.config.ts': config('retries: 1') })
    const run = await project.run(runner, { env: { PROOFRUN_GREP: 'faint' } })

    expect(run.exitCode, run.output).toBe(1)
    const missing = { status: 'failed', screenshots: [{ name: 'faint', status: 'missing' }] }
    expect(run.tests).toMatchObject([{ ...missing, attempts: [missing] }])
    expect(run.test('faint').failure).toMatchObject({
      class: 'check_failed',
      message: expect.stringContaining('--update-baselines faint'),
      location: { file: 'e2e/look.e2e.ts', line: lineOf(TESTS, "toHaveScreenshot('faint')") },
    })
    const candidate = sharp(path.join(run.dir, shotOf(run, 'faint').actual!))
    expect(await candidate.metadata()).toMatchObject({ format: 'png', width: 40, height: 30 })
    expect(project.has('e2e/__baselines__')).toBe(false)
  })

  test('updating the baselines of a test that the run does not have is a usage error', async () => {
    const project = new Project(FILES)
    const run = await project.run(runner, {
      env: { PROOFRUN_GREP: 'faint', PROOFRUN_UPDATE_BASELINES: 'feint' },
    })

    expect(run.exitCode, run.output).toBe(2)
    expect(run.result.failure).toMatchObject({
      class: 'usage',
      message:
        'update-baselines names "feint", which is no test of this run. The nearest valid one is "faint".',
    })
    expect(project.has('e2e/__baselines__')).toBe(false)
  })

  describe('with baselines', () => {
    let project: Project
    let first: Outcome
    let changed: Outcome

    beforeAll(async () => {
      project = new Project(FILES)
      first = await project.run(runner, { env: { PROOFRUN_UPDATE_BASELINES: 'all' } })
      changed = await project.run(runner, {
        env: { CHANGED: '1', PROOFRUN_UPDATE_BASELINES: 'redrawn, on purpose' },
      })
    })

    const isBaseline = (run: Outcome, name: string): boolean => {
      const { baseline, actual } = shotOf(run, name)
      return readFileSync(project.path(baseline)).equals(readFileSync(path.join(run.dir, actual!)))
    }

    test('update-baselines=all writes each one, under a name that no runner changes', () => {
      expect(first.exitCode, first.output).toBe(0)
      expect(first.result.baselinesWritten).toHaveLength(6)
      expect(shotOf(first, 'faint')).toMatchObject({
        status: 'written',
        baseline: `e2e/__baselines__/look.e2e.ts/faint-faint-default-chromium-6a2cbe5d35-${process.platform}.png`,
      })
      expect(shotOf(first, 'tolerated').baseline).toMatch(/\/tolerated-1-default-chromium-\w{10}\.png$/)
    })

    test.each([
      ['same', 0],
      ['masked', 0],
      ['tolerated', 100],
    ])('"%s" matches, with %i different pixels', (name, diffPixels) => {
      expect(changed.test(name)).toMatchObject({
        status: 'passed',
        screenshots: [{ status: 'matched', diffPixels }],
      })
    })

    test('#ffffff turning into #eeeeee fails, with a diff image that every report shows', async () => {
      expect(changed.exitCode, changed.output).toBe(1)
      expect(changed.test('faint')).toMatchObject({
        ending: { kind: 'assertion_failed' },
        failure: { class: 'check_failed', message: expect.stringContaining('in 100 pixels (8.33%)') },
        screenshots: [{ status: 'different', diffPixels: 100 }],
      })
      expect(await diffOf(changed, 'faint')).toEqual({ width: 40, height: 30, red: 100 })
      for (const report of [changed.output, changed.junit, changed.read('report.html')])
        expect(report).toContain(shotOf(changed, 'faint').diff)
    })

    test('another size fails with both sizes and a padded diff', async () => {
      expect(changed.test('wider').failure?.message).toContain('40×30 pixels, and the picture is 50×30')
      expect(await diffOf(changed, 'wider')).toEqual({ width: 50, height: 30, red: 300 })
    })

    test('a retry compares an unnamed picture with the same baseline, and leaves that as it was', () => {
      const wrong = {
        status: 'failed',
        screenshots: [{ status: 'different', baseline: shotOf(first, 'wider').baseline }],
      }
      expect(changed.test('wider')).toMatchObject({ ...wrong, attempts: [wrong] })
      expect(isBaseline(first, 'wider')).toBe(true)
    })

    test('a title rewrites the baselines of that test and no other', () => {
      const name = 'redrawn, on purpose'
      expect(changed.result.baselinesWritten).toEqual([shotOf(first, name).baseline])
      expect([isBaseline(first, name), isBaseline(changed, name)]).toEqual([false, true])
      expect([isBaseline(first, 'faint'), isBaseline(changed, 'faint')]).toEqual([true, false])
    })
  })
})
