import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CHECKOUT, config, e2e, lineOf, Project, RUNNERS, serve } from './harness/index.ts'

const TOKEN = 'tok-5f1c9a7be2d04488a1c3-and-a-long-tail-0123456789'
const SECRETS = `secrets: { env: ['TOKEN'] }, timeouts: { test: 120_000, action: 60_000 }`

const PDF_TESTS = `import { expect, pdf, test } from 'proofrun'
import { Sheet } from './sheet'
const open = (text: string) => {
  const sheet = new Sheet()
  text.split('|').forEach((line, index) => sheet.text(50, 50 + index * 20, line))
  return pdf(sheet.toPdf())
}
test('total', async () => {
  const invoice = await open(process.env.TOTAL!)
  expect(invoice.text).toBe(process.env.TOTAL)
  await expect(invoice.page(1)).toHaveScreenshot('total', { clip: { x: 0, y: 0, width: 200, height: 100 } })
  await expect((await open('Other')).page(1)).not.toHaveScreenshot('total', { clip: { x: 0, y: 0, width: 200, height: 100 } })
})
test('error page', async () => {
  await pdf(Buffer.from('<html><title>Bad gateway</title>'))
})
test('secret', async () => expect((await open(process.env.TOKEN!)).page(1)).toHaveScreenshot())
test('wrapped', async () => expect((await open(process.env.TOKEN!.replace('-and', '|-and'))).page(1)).toHaveScreenshot())`

const BROKEN = `<!doctype html><html lang="en"><title>Form</title><main><h1>Form</h1>
<img src="/logo?${'x'.repeat(460)}${TOKEN}"><input type="password" value="in-markup">
<input id="shown" value="in-markup"><iframe title="Help" srcdoc="<img>"></iframe></main>`

const A11Y_TESTS = e2e(`
test.afterEach(({ page }, { title }) => title === 'passes' ? page.goto('/clean') : undefined)
test('passes', async ({ page }) => {
  await page.goto('/')
  await expect(page).toHaveTitle('Form')
})
test('fails with a paused clock', async ({ page }) => {
  await page.clock.install({ time: 0 })
  await page.goto('/clean')
  await page.clock.pauseAt(3_600_000)
  expect(1).toBe(2)
})
test('too large', async ({ page }) => {
  await page.setContent('<i></i>'.repeat(20_001))
  expect(1).toBe(1)
})
test('no page', () => expect(1).toBe(1))`)

describe.each(RUNNERS)('%s', { timeout: 600_000 }, (runner) => {
  test('a page of a PDF has a baseline like any picture', async () => {
    const project = new Project({
      'proofrun.config.ts': config(SECRETS),
      'sheet.ts': readFileSync(path.join(CHECKOUT, 'examples/shop/app/pdf.js'), 'utf8'),
      'a.e2e.ts': PDF_TESTS,
    })
    const first = await project.run(runner, {
      env: { TOKEN, TOTAL: '€60', PROOFRUN_UPDATE_BASELINES: 'all' },
    })
    expect(first.test('total'), first.output).toMatchObject({
      status: 'passed',
      screenshots: [{ status: 'written' }, { status: 'different' }],
    })
    expect(first.test('error page').failure).toMatchObject({
      class: 'check_failed',
      location: { line: lineOf(PDF_TESTS, 'Bad gateway') },
      message: expect.stringContaining('an HTML page, not a PDF. Its title is "Bad gateway"'),
    })
    expect(first.test('secret').failure?.message).toContain('holds a secret')
    expect(first.test('wrapped').failure?.message).toContain('holds a secret')

    const changed = await project.run(runner, { env: { TOKEN, TOTAL: '€68' } })
    expect(changed.test('total')).toMatchObject({
      status: 'failed',
      screenshots: [{ status: 'different', diff: expect.any(String) }],
    })
  })

  test('the accessibility scan is kept masked, and changes no status', async () => {
    const server = await serve({
      '/': (_request, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': "default-src 'none'" })
          .end(BROKEN),
      '/clean': '<!doctype html><html lang="en"><title>Clean</title><main><h1>Clean</h1></main>',
    })
    onTestFinished(server.close)
    const project = new Project({
      'proofrun.config.ts': config(`baseURL: '${server.url}', diagnostics: { a11y: true }, ${SECRETS}`),
      'a.e2e.ts': A11Y_TESTS,
    })
    const run = await project.run(runner, { env: { TOKEN } })
    expect(
      run.tests.map(({ status }) => status),
      run.output,
    ).toEqual(['passed', 'failed', 'passed', 'passed'])

    const [broken, clean, large, pageless] = await Promise.all(
      ['0', '1', '2', '3'].map(
        async (n) => (await project.cli('inspect', '--test', n, '--kind', 'a11y')).output,
      ),
    )
    expect(broken).toMatch(/inside 1 frame.*critical image-alt.*body > main > img.*critical label.*#shown/s)
    expect(clean).toContain('0 rules violated')
    expect(large).toMatch(/\(failed\).*a scan takes up to 20000/s)
    expect(pageless).toContain('(not-captured)')

    const [dir] = project.runDirs()
    const scan = run.test('passes').evidence.find(({ kind }) => kind === 'a11y')!
    expect(readFileSync(path.join(dir!, scan.path), 'utf8')).not.toMatch(/tok-5f|in-markup/)
  })
})

test('`pdf render` writes a corner, and says why it cannot', { timeout: 120_000 }, async () => {
  const project = new Project({
    'sheet.mjs': readFileSync(path.join(CHECKOUT, 'examples/shop/app/pdf.js'), 'utf8'),
    'make.mjs': `import fs from 'node:fs'; import { Sheet } from './sheet.mjs'; fs.writeFileSync('a.pdf', new Sheet().toPdf())`,
  })
  await project.node('make.mjs')
  expect((await project.cli('pdf', 'render', 'a.pdf', '--out', 'pages', '--corner')).exitCode).toBe(0)
  expect(readdirSync(project.path('pages'))).toEqual(['a-1-top-left.png'])
  expect(await project.cli('pdf', 'render', 'make.mjs', '--out', 'pages')).toMatchObject({
    exitCode: 2,
    output: expect.stringContaining('is not a PDF'),
  })
})
