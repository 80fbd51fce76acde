import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, Project, RUNNERS, serve } from './harness/index.ts'

const PASSWORD = 'Zq7 "velvet" <otter>&ü/Kx9'
const TOKEN = 'tok_Wm4marmalade81Jp'
/** Letters alone, which most encodings leave as they are. */
const TRACES = [
  'velvet',
  'otter',
  'marmalade',
  ...[PASSWORD, TOKEN].map((value) => Buffer.from(value).toString('base64').slice(0, 16)),
]

const APP = `<body style="margin: 0"><p style="margin: 0; height: 100px; font-size: 40px"></p>
<label>Password <input></label><label>PIN <input type="password"></label><button>Send</button><a></a>
<script>
document.querySelector('button').onclick = async () => {
  const { value } = document.querySelector('input')
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(value)))
  document.title = document.querySelector('p').textContent = 'Hello ' + value
  Object.assign(document.querySelector('a'), { href: '/next?key=' + value, textContent: 'Next' })
  history.pushState(null, '', '/?' + new URLSearchParams({ value }))
  console.error(value, JSON.stringify({ value }), base64, document.querySelector('p').innerHTML)
  await fetch('/echo/' + encodeURIComponent(value))
  throw new Error('Rejected ' + value)
}
</script>`

const TESTS = e2e(`
test.beforeEach(async ({ page }) => {
  await page.goto('/')
  await page.getByLabel('Password').fill(secret('PASSWORD'))
  await page.getByLabel('PIN').fill(['undeclared', 'pin'].join('-'))
  await page.getByRole('button').click()
  await expect(page.locator('p')).toContainText('Hello')
})
const quick = { timeout: 200 }
test('text', ({ page }) => expect(page.locator('p')).toHaveText('Bye', quick))
test('value', ({ page }) => expect(page.getByLabel('Password')).toHaveValue('', quick))
test('address', ({ page }) => expect(page).toHaveURL('/home', quick))
test('near names', ({ page }) => page.getByText('Hallo').click(quick))
test('several matches', ({ page }) => page.locator('body > *').click(quick))
test('a diff', async ({ page }) => expect({ title: await page.title() }).toEqual({ title: 'Hello Zq7 nobody' }))
test('an error of the page', ({ page }) => page.evaluate(() => { throw new Error(document.title) }))
test('output and attachments', async ({ page }, info) => {
  console.log(await page.title(), process.env.TOKEN, String(secret('TOKEN')))
  await info.attach('note', { body: await page.content(), contentType: 'text/html' })
  await test.step('with ' + process.env.TOKEN, () => page.goto('/?token=' + process.env.TOKEN))
  console.dir({ token: process.env.TOKEN })
  console.assert(false, process.env.TOKEN)
  info.annotations.push({ type: process.env.TOKEN })
  await info.attach('sheet', { body: Buffer.from('é;' + process.env.TOKEN, 'latin1'), contentType: 'text/csv' })
  Promise.reject(new Error('stray ' + process.env.TOKEN, { cause: new Error(process.env.TOKEN) }))
  throw new Error('thrown ' + process.env.TOKEN)
})
test('a skip', () => test.skip(true, process.env.TOKEN))
test('a marker', ({ page }) => page.getByLabel('Password').fill(\`\${secret('PASSWORD')}\`))`)

describe.each(RUNNERS)('%s', (runner) => {
  let server, project, run
  beforeAll(async () => {
    server = await serve({ '/': APP })
    project = new Project({
      '.secrets': `\uFEFF# Saved on Windows\r\n\r\nPASSWORD='${PASSWORD}'\r\n`,
      'proofrun.config.ts': config(`baseURL: '${server.url}', secrets: { file: '.secrets', env: ['TOKEN'] }`),
      'a.e2e.ts': TESTS,
    })
    run = await project.run(runner, { env: { TOKEN } })
  })
  afterAll(() => server.close())

  test('the app gets the real value', () => {
    expect(server.requests).toContain(`GET /echo/${encodeURIComponent(PASSWORD)}`)
    expect(run.result.counts).toMatchObject({ failed: 8, error: 1 })
  })

  test('no file of the run holds a secret', () => {
    const files = readdirSync(run.dir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    expect(files.length).toBeGreaterThan(20)
    for (const file of files) {
      const text = readFileSync(path.join(file.parentPath, file.name), 'latin1')
      for (const trace of TRACES)
        expect(text.match(new RegExp(`.{0,80}${trace}.{0,40}`))?.[0], file.name).toBeUndefined()
    }
    expect(run.test('text').failure.message).toContain('Hello [secret:PASSWORD]')
  })

  test('no output holds one', () => {
    for (const trace of TRACES) expect(run.output.match(new RegExp(`.*${trace}.*`))?.[0]).toBeUndefined()
    expect(run.output).toContain('[secret:TOKEN]')
  })

  test('a password field is blank in the snapshot, and an element that shows a secret is covered', async () => {
    const kept = Object.fromEntries(run.test('text').evidence.map((each) => [each.kind, each.path]))
    expect(run.read(kept.aria)).toContain('PIN')
    expect(run.read(kept.aria)).not.toContain('undeclared-pin')
    const paragraph = await sharp(path.join(run.dir, kept.screenshot))
      .extract({ left: 2, top: 2, width: 1000, height: 96 })
      .toBuffer()
    const { channels } = await sharp(paragraph).stats()
    expect(channels.map(({ min, max }) => max - min).every((spread) => spread === 0)).toBe(true)
  })

  test('a secret that is also a word of a path or a title breaks no run and waives no host check', async () => {
    const other = await new Project({
      'proofrun.config.ts': config(
        "secrets: { env: ['WORD'] }, hostChecks: [{ id: 'paid', text: 'Paid', tests: 'admin pays' }]",
      ),
      'admin/a.e2e.ts': e2e("test('admin pays', () => expect(1).toBe(1))"),
    }).run(runner, { env: { WORD: 'admin' } })
    expect(other.result.files).toMatchObject([
      { file: 'admin/a.e2e.ts', tests: [{ hostChecks: [{ id: 'paid', status: 'error' }] }] },
    ])
  })

  test('typing the marker is refused', () => {
    expect(run.test('a marker').failure).toMatchObject({
      class: 'usage',
      message: expect.stringContaining("fill(secret('PASSWORD'))"),
    })
  })
})
