import { cpSync, readdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { browserPath, PLAYWRIGHT } from './differential/tools.ts'
import { config, e2e, Project, RUNNERS, start } from './harness/index.ts'

const CONFIG = config('use: { viewport: { width: 200, height: 100 } }')

const CASE = `# The logo

## Steps

1. Compare [T1] with its baseline.

## Targets

### T1

- What: the shop's logo
- Where: top left
- Identified by: its colour
`

const FILES = {
  'proofrun.config.ts': CONFIG,
  'cases/header-logo.md': CASE,
  'e2e/look.e2e.ts': e2e(`
test('logo', { case: 'header-logo' }, async ({ page }) => {
  await page.setContent('<body style="background: #008">')
  await expect(page).toHaveScreenshot('logo')
})
test("Ada's cart", async ({ page }) => {
  await page.setContent('<body style="background: #080">')
  await expect.soft(page).toHaveScreenshot()
  await expect.soft(page).toHaveScreenshot('cart')
})`),
  // Each picture has a colour of its own: Playwright adds the style to the page before it takes one.
  'e2e/restless.e2e.ts': e2e(`
test('restless', async ({ page }) => {
  await page.setContent('<body>')
  await page.evaluate(() => {
    let changes = 0
    new MutationObserver(() => (document.body.style.background = \`rgb(\${++changes % 256} 0 0)\`)).observe(
      document.documentElement, { childList: true, subtree: true })
  })
  await expect(page).toHaveScreenshot({ timeout: 300, style: 'p { color: red }' })
})`),
}

const baselinesOf = (project: Project): string[] => readdirSync(project.path('e2e/__baselines__/look.e2e.ts'))

test("a run's pictures are reviewed and accepted in another checkout, then pass, and are pruned", async () => {
  const ci = await new Project(FILES).run(RUNNERS[0]!)
  expect(ci.exitCode, ci.output).toBe(1)
  expect(ci.test('logo').failure?.message).toContain(
    `npx proofrun baselines accept ${ci.result.runId} --test 'e2e/look.e2e.ts > logo'`,
  )
  const project = new Project(FILES)
  cpSync(ci.dir, project.path('downloaded'), { recursive: true })
  rmSync(ci.dir, { recursive: true })

  const review = await project.cli('baselines', 'review', 'downloaded', '--new')
  expect(review.stdout, review.output).toMatch(/What: +the shop's logo[^]*Actual: +downloaded\/artifacts\//)
  expect(review.stdout).toContain('accept downloaded --test 0 --test 1\n')

  const refused = await project.cli('baselines', 'accept', 'downloaded', '--all')
  expect(refused.exitCode, refused.output).toBe(2)
  expect(refused.output).toContain('restless kept changing')
  expect(project.has('e2e/__baselines__')).toBe(false)

  const advised = /npx proofrun (baselines accept .*)/.exec(refused.output)![1]!.split(' ')
  const accepted = await project.cli(...advised, '--json')
  expect(JSON.parse(accepted.stdout).accepted).toMatchObject(
    ['logo', '1', 'cart'].map((name) => ({ name, was: 'missing' })),
  )

  rmSync(project.path('e2e/restless.e2e.ts'))
  project.write({ 'e2e/look.e2e.ts': FILES['e2e/look.e2e.ts'].replace(/.*'cart'.*/, '') })
  const rerun = await project.run(RUNNERS.at(-1)!)
  expect(rerun.exitCode, rerun.output).toBe(0)
  expect(JSON.parse((await project.cli('baselines', 'review', '--new', '--json')).stdout).tests).toEqual([])

  expect((await project.cli('baselines', 'prune', '--dry-run')).stdout).toContain('Would remove 1 baseline.')
  expect(baselinesOf(project)).toHaveLength(3)
  const pruned = await project.cli('baselines', 'prune', '--json')
  expect(JSON.parse(pruned.stdout)).toMatchObject({ removed: [expect.stringContaining('ada-s-cart-cart-')] })
  expect(baselinesOf(project)).toHaveLength(2)
})

test.for(RUNNERS)(
  "update-baselines=<case id> writes that case's baselines alone, under %s",
  async (runner) => {
    const project = new Project(FILES)
    rmSync(project.path('e2e/restless.e2e.ts'))
    const run = await project.run(runner, { env: { PROOFRUN_UPDATE_BASELINES: 'header-logo' } })

    expect(
      run.tests.map(({ status }) => status),
      run.output,
    ).toEqual(['passed', 'failed'])
    expect(baselinesOf(project)).toEqual([path.basename(run.test('logo').screenshots![0]!.baseline)])
  },
)

test('the images that Playwright Test wrote are imported, and match', async () => {
  const body = `
test.describe('Café: the menu', () => {
  test('has v1.2 of ${'a long_title, '.repeat(9)}', async ({ page }) => {
    const names = [undefined, 'the logo_v1.2.png', ['parts', 'top bar.png'], undefined]
    for (const [index, name] of names.entries()) {
      await page.setContent(\`<body style="background: rgb(\${index * 80} 0 0)">\`)
      await (name ? expect.soft(page).toHaveScreenshot(name) : expect.soft(page).toHaveScreenshot())
    }
  })
})`
  const use = {
    viewport: { width: 200, height: 100 },
    launchOptions: { executablePath: await browserPath() },
  }
  const settings = { projects: [{ name: 'chromium', use }], timeout: 120_000, expect: { timeout: 60_000 } }
  const project = new Project({
    'proofrun.config.ts': CONFIG,
    'e2e/menu.e2e.ts': e2e(body),
    'e2e/menu.spec.ts': `import { expect, test } from ${JSON.stringify(PLAYWRIGHT)}\n${body}`,
    'playwright.config.js': `module.exports = ${JSON.stringify(settings)}`,
  })
  const args = [path.join(PLAYWRIGHT, 'cli.js'), 'test', '--update-snapshots']
  const written = await start(process.execPath, args, { cwd: project.dir }).ended
  expect(written.exitCode, written.output).toBe(0)
  rmSync(project.path('e2e/menu.spec.ts'))

  expect((await project.run(RUNNERS[0]!)).exitCode).toBe(1)
  const adoption = await project.cli('baselines', 'import', '--json')
  expect(JSON.parse(adoption.stdout)).toMatchObject({ imported: { length: 4 }, unmatched: [], unclaimed: [] })
  const run = await project.run(RUNNERS[0]!)
  expect(run.exitCode, run.output).toBe(0)
})
