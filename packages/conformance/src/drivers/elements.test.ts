// What a driver that injects its own engine could get wrong, beyond the shared behaviours.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, e2e, type Outcome, Project, serve, type Server } from '../harness/index.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

/** `look` gives the size of a picture, and its colour at one point. */
const HELPERS = `
import { createRequire } from 'node:module'
import { writeFileSync } from 'node:fs'
const sharp = createRequire(SHARP)('sharp')
async function look(picture, x, y) {
  const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true })
  const at = 3 * (y * info.width + x)
  return [info.width, info.height, data.subarray(at, at + 3).toString('hex')]
}`.replace('SHARP', JSON.stringify(import.meta.url))

/** Classic WebDriver, which is all that WebKit has, pictures only the viewport. */
const FULL_PAGE = 'pictures the full page'

const CASES = {
  [FULL_PAGE]: `
    await page.setContent(\`<!doctype html><html style="scrollbar-width: none"><body style="margin: 0">
      <div style="height: 2000px"></div><div style="height: 40px; background: #0f0"></div>\`)
    expect(await look(await page.screenshot({ fullPage: true }), 5, 2010)).toEqual([page.viewportSize().width, 2040, '00ff00'])`,
  'works under a strict Content Security Policy': `
    await page.goto('/strict')
    await page.getByLabel('Name').fill('Ada')
    await page.getByRole('checkbox').check()
    expect(await page.getByLabel('Name').evaluate((field, end) => field.value + end, '!')).toBe('Ada!')
    const picture = await page.locator('input').first().screenshot({ mask: [page.getByLabel('Name')] })
    expect((await look(picture, 9, 9))[2]).toBe('ff00ff')`,
  'a click that a shifting page would take elsewhere is held back, and lands once': `
    await page.setContent(\`<button style="display: block; height: 40px" onclick="document.title += 'wrong'" hidden>Drop</button>
      <button style="display: block; height: 40px" onclick="document.title += 'right'">Keep</button>
      <style>[hidden] { display: none !important }</style>
      <script>addEventListener('mousemove', () => document.querySelector('button').hidden = false)</script>\`)
    await page.getByText('Keep').click()
    await expect(page).toHaveTitle('right')`,
  'two clicks are no double click': `
    await page.setContent('<p onclick="document.title += event.detail" ondblclick="document.title += 9">x</p>')
    await page.locator('p').click()
    await page.locator('p').click()
    await expect(page).toHaveTitle('11')`,
  'clicks under a sticky bar, in a scroller and far down a frame of another origin': `
    await page.goto('/far')
    await page.getByText('Scrolled').click()
    await expect(page.getByText('Scrolled!')).toBeVisible()
    const frame = page.frameLocator('iframe')
    await frame.getByRole('button').click()
    await expect(frame.getByRole('button')).toHaveText('Far!')
    await frame.getByRole('textbox').pressSequentially('aÜ+🌱')
    await expect(frame.getByRole('textbox')).toHaveValue('aÜ+🌱')
    await expect(frame.locator('body').filter({ has: frame.getByRole('button') })).toHaveCount(1)`,
  'says what is in the way': `
    await page.setContent('<button>Go</button><div id="veil" style="position: fixed; inset: 0"></div>')
    await expect(() => expect(page.locator('button').click({ timeout: 1000 })).rejects.toThrow('it is covered by <div id="veil">')).toPass()`,
  'keys have Playwright’s names': `
    await page.setContent('<input value="old" onkeydown="document.title = event.key + event.code">')
    for (const key of ['ControlOrMeta+a', 'Backspace', 'Shift+KeyB', 'Digit1', 'Space', '+', 'Enter'])
      await page.locator('input').press(key)
    await expect(page.locator('input')).toHaveValue('B1 +')
    await expect(page).toHaveTitle('EnterEnter')`,
  'fill obeys maxlength, and change follows on blur': `
    await page.setContent('<input maxlength="3" onchange="document.title = this.value"><textarea></textarea><input type="email">')
    await page.locator('input').first().fill('abcdef')
    await page.locator('textarea').fill('a\\nb')
    await page.locator('[type=email]').fill('a@b.test')
    await page.locator('[type=email]').fill('c@d.test')
    await expect(page).toHaveTitle('abc')
    await expect(page.locator('textarea')).toHaveValue('a\\nb')
    await expect(page.locator('[type=email]')).toHaveValue('c@d.test')`,
  'uploads a file by its path': `
    writeFileSync('seeds.txt', 'beans')
    await page.setContent('<input type="file">')
    await page.locator('input').setInputFiles('seeds.txt')
    expect(await page.locator('input').evaluate((input) => input.files[0].text())).toBe('beans')`,
  'finds by description, and keeps the password of a frame out of a snapshot': `
    await page.setContent(\`<button title="Careful">A</button><button>B</button><iframe srcdoc="<input type=password value=hush>"></iframe>\`)
    await expect(page.getByRole('button', { description: 'careful' })).toHaveText('A')
    expect(await page.frameLocator('iframe').locator('input').ariaSnapshot()).toBe('- textbox')`,
  'pictures a clip and an element, with animations at their end': `
    await page.setContent(\`<!doctype html><style>@keyframes ripen { to { background: #00f } } html { scrollbar-width: none }</style>
      <body style="margin: 0"><div style="height: 2000px; background: #f00"></div>
      <p style="margin: 0; width: 50px; height: 40px; background: #0f0; animation: ripen 999s steps(1) forwards"></p>\`)
    expect(await look(await page.screenshot({ clip: { x: 5, y: 5, width: 20, height: 10 } }), 0, 0)).toEqual([20, 10, 'ff0000'])
    const p = page.locator('p')
    for (const color of ['123456', '234567', '345678', '456789', '56789a'])
      expect(await look(await p.screenshot({ mask: [p], maskColor: '#' + color }), 0, 39)).toEqual([50, 40, color])
    expect(await look(await p.screenshot({ animations: 'disabled' }), 49, 0)).toEqual([50, 40, '0000ff'])
    expect((await p.screenshot({ type: 'jpeg' })).toString('hex', 0, 2)).toBe('ffd8')`,
}

const SOURCE = e2e(
  HELPERS +
    Object.entries(CASES)
      .map(([title, body]) => `\ntest(${JSON.stringify(title)}, async ({ page }) => {${body}\n})`)
      .join(''),
)

let app: Server
beforeAll(async () => {
  app = await serve({
    '/strict': (_request, response) =>
      response
        .writeHead(200, {
          'content-type': 'text/html',
          'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'",
        })
        .end('<label>Name <input></label><input type="checkbox">'),
    '/far': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>
        <div style="position: fixed; inset: 0 0 40% 0"></div>
        <div style="margin-top: 1500px; height: 60px; overflow: auto"><p style="margin-top: 300px" onclick="this.append('!')">Scrolled</p></div>
        <iframe style="margin-top: 1500px; border: 9px solid; padding: 20px" src="${app.url.replace('127.0.0.1', 'localhost')}/framed"></iframe>`),
    '/framed': `<!doctype html><button style="margin-top: 900px" onclick="this.append('!')">Far</button><input>`,
  })
})
afterAll(() => app.close())

describe.each(TARGET_NAMES)('%s', (name) => {
  let run: Outcome
  beforeAll(async () => {
    run = await new Project({
      'a.e2e.ts': SOURCE,
      'proofrun.config.ts':
        config(`baseURL: '${app.url}', targets: ${JSON.stringify({ [name]: TARGETS[name] })},
        timeouts: { test: 120_000, action: 30_000, assertion: 30_000, cleanup: 60_000 }`),
    }).run('vitest')
  }, 900_000)

  test.each(Object.keys(CASES))('%s', (title) => {
    const { status, failure } = run.test(title)
    const ending = name === 'webkit' && title === FULL_PAGE ? 'unsupported' : 'passed'
    expect(failure?.class ?? status, failure?.message).toBe(ending)
  })
})
