import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { e2e, type Outcome, Project, RUNNERS, serve, type Server } from '../harness/index.ts'
import { HARD_PAGES, HARD_SCRIPTS, HARD_TESTS } from './act-pages.ts'
import { button, click, DONE, fill, scriptedPlanner } from './scripted-planner.ts'

const PINS = '__pins__/a.e2e.ts.json'
const SECRET = 'hunter2-hunter2'
const TYPED = 'swordfish-99'

const shows = (text: string): string => `onclick="document.querySelector('h1').textContent = '${text}'"`
const rows = (...names: string[]): string =>
  `<h1>List</h1><ul>${names.map((name) => `<li><b>${name}</b> <button ${shows(`Added ${name}`)}>Add</button>`).join('')}</ul>`
const order = (controls: string): string =>
  `<h1>Order</h1><label>Count <input oninput="fetch('/typed', { method: 'POST' })"></label>${controls}`
const PAY = `<button ${shows('Paid')}>Pay</button>`

/** Each page as it was pinned, and after a change. */
const CHANGES: Record<string, [string, string]> = {
  renamed: [order(PAY), order(PAY.replace('Pay<', 'Pay now<'))],
  disabled: [order(PAY), order(`<button disabled>Pay</button><button ${shows('Paid')}>Pay now</button>`)],
  dropped: [order(PAY), '<h1>Paid</h1><label>Count <input></label>'],
  bypassed: [order(PAY), order('')],
  revalued: [order(PAY), order(PAY).replace('Count', 'Amount')],
  'other row': [rows('Fern', 'Moss'), rows('Ivy', 'Moss').replaceAll('Added Moss', 'Added Fern')],
}
const pay = [fill('Count', '2'), click(button('Pay')), DONE]
const addTo = (name: string): object[] => [click(button('Add', { near: { text: name } })), DONE]
const FIRST = {
  ...HARD_SCRIPTS,
  ...Object.fromEntries(Object.keys(CHANGES).map((name) => [name, pay])),
  'other row': addTo('Fern'),
  'add Fern': addTo('Fern'),
  'go through': [click(button('Next')), click(button('Next')), DONE],
  'type {password}': [fill('Password', '{password}'), click(button('Sign in')), DONE],
  wrong: addTo('Moss'),
}
const LATER = {
  renamed: [DONE, click(button('Pay now')), DONE],
  disabled: [DONE, click(button('Pay now')), DONE],
  dropped: [DONE],
  bypassed: [{ action: 'goto', value: '/paid' }],
  revalued: [fill('Amount', '3')],
  'other row': addTo('Moss'),
}

const PAGES = {
  ...HARD_PAGES,
  '/paid': '<h1>Paid</h1>',
  '/typed': '',
  '/list/fern': rows('Fern', 'Moss'),
  '/list/moss': rows('Fern', 'Moss'),
  '/login': `<h1>Hello</h1><label>User <input></label><label>Password <input type=password id=word></label>
    <button onclick="document.querySelector('h1').textContent = word.value.length + ' in'; echo.append('Sent ' + word.value)">Sign in</button><p id=echo>`,
  '/wizard': `<h1>Step 1</h1><button>Next</button><script>
    const [title, next] = document.body.children
    next.onclick = () => { const step = Number(title.textContent.at(-1)); setTimeout(() => (title.textContent = 'Step ' + (step + 1)), 50) }
  </script>`,
}

const STEADY = e2e(`${HARD_TESTS}
test('secret', async ({ page, ai }) => {
  await page.goto('/login')
  await ai.act('sign in as ada with {{secret:password}}')
  await expect(page.locator('h1')).toContainText('${SECRET.length} in')
})
test('typed password', async ({ page, ai }) => {
  await page.goto('/login')
  await ai.act('type {password}', { values: { password: process.env.TYPED } })
  await expect(page.locator('h1')).toContainText('${TYPED.length} in')
})
test('values', async ({ page, ai }) => {
  const plant = process.env.PLANT ?? 'Fern'
  await page.goto('/list/' + plant.toLowerCase())
  await ai.act('add {plant}', { values: { plant }, within: page.getByRole('list') })
  await expect(page.locator('h1')).toHaveText('Added ' + plant)
})
test('single page', async ({ page, ai }) => {
  await page.goto('/wizard')
  await ai.act('go through')
  await expect(page.locator('h1')).toHaveText('Step 3')
})
test('wrong plan', async ({ page, ai }) => {
  await page.goto('/list/fern')
  await ai.act('wrong')
  await expect(page.locator('h1')).toContainText('Added')
  expect(await page.locator('h1').textContent()).toBe('Added Fern')
})`)

const CHANGING = e2e(`
test.for(${JSON.stringify(Object.keys(CHANGES))})('%s', async (name, { page, ai }) => {
  await page.goto('/changing?' + name)
  await ai.act(name)
  await expect(page.locator('h1')).toHaveText(/Paid|Added Fern/)
})`)

describe.each(RUNNERS)('pinned acts, under %s', (runner) => {
  let server: Server
  let project: Project
  let version = 0
  const runs: Record<string, { run: Outcome; asked: string; pins: string; requests: string[] }> = {}

  beforeAll(async () => {
    server = await serve({
      ...PAGES,
      '/changing': (request, response) =>
        response
          .setHeader('content-type', 'text/html')
          .end(CHANGES[decodeURIComponent(request.url!.split('?')[1]!)]![version]),
    })
    project = new Project({
      'a.e2e.ts': CHANGING,
      'b.e2e.ts': STEADY,
      'planner.js': scriptedPlanner(FIRST),
      'proofrun.config.ts': `import { planner } from './planner'
        export default { baseURL: '${server.url}', overlap: 6, timeouts: { test: 90_000 },
          secrets: { env: ['password'] }, ai: process.env.ALONE ? {} : { planner } }`,
    })
    const go = async (name: string, env: Record<string, string>, args: string[] = []): Promise<void> => {
      project.write({ 'asked.jsonl': '' })
      server.requests.length = 0
      const run = await project.run(runner, {
        args,
        env: { TYPED, password: SECRET, PROOFRUN_PINS: 'update', ...env },
      })
      runs[name] = {
        run,
        asked: project.read('asked.jsonl'),
        pins: project.read(PINS),
        requests: [...server.requests],
      }
    }
    await go('first', {})
    version = 1
    project.write({ 'planner.js': scriptedPlanner(LATER) })
    await go('frozen', { PROOFRUN_PINS: 'frozen', PROOFRUN_GREP: 'renamed' })
    await go('update', {}, ['a.e2e.ts'])
    await go('alone', {
      ALONE: '1',
      PLANT: 'Moss',
      PROOFRUN_GREP: 'renamed|elements|rows|secret|password|values|single|wrong',
    })
  }, 400_000)
  afterAll(() => server.close())

  const REPLAYED = ['hard elements', 'shifting rows', 'secret', 'typed password', 'values', 'single page']
  test.each(REPLAYED)('%s: planned, then replayed with no planner', (title) => {
    const [first, later] = [runs.first!.run.test(title), runs.alone!.run.test(title)]
    expect(first.failure ?? later.failure).toBeUndefined()
    expect(first).toMatchObject({
      acts: [{ source: 'planned' }],
      actsConfirmed: [{ file: '__pins__/b.e2e.ts.json' }],
    })
    expect(later.acts).toMatchObject([{ source: 'replayed', calls: 0, pin: { state: 'held' } }])
  })

  test('a plan that one assertion bears out and the next does not is not pinned', () => {
    expect(runs.first!.run.test('wrong plan').failure?.class).toBe('check_failed')
    expect(runs.alone!.run.test('wrong plan').failure).toMatchObject({
      class: 'evaluation_error',
      message: expect.stringMatching(/no pin, and no planner[^]*"instruction":"wrong"/),
    })
  })

  test('frozen, a renamed button fails and says why', () => {
    const { run, asked, pins } = runs.frozen!
    expect(run.test('renamed').failure).toMatchObject({
      class: 'not_found',
      message: expect.stringMatching(/click the button named "Pay"[^]*button "Pay now"[^]*frozen/),
      location: { file: 'a.e2e.ts', line: 4 },
    })
    expect([asked, pins]).toEqual(['', runs.first!.pins])
  })

  test('update heals it, and the next run needs no planner', () => {
    expect(runs.update!.run.test('renamed')).toMatchObject({
      status: 'passed',
      acts: [
        {
          source: 'healed',
          turns: [
            { source: 'replayed' },
            { target: { name: 'Pay now' }, before: { target: { name: 'Pay' } } },
            DONE,
          ],
        },
      ],
    })
    expect(runs.update!.run.output).toMatch(
      /Healed "renamed".* Before: On \S+, click the button named "Pay"\. After: On \S+, click the button named "Pay now"\./,
    )
    expect(runs.update!.pins).toBe(runs.first!.pins.replace(/("renamed"[^]*?)"Pay"/, '$1"Pay now"'))
    expect(runs.alone!.run.test('renamed')).toMatchObject({
      status: 'passed',
      acts: [{ source: 'replayed' }],
    })
  })

  test.each([
    ['disabled', 'not_actionable', /is disabled/],
    ['dropped', 'not_found', /cannot leave out/],
    ['bypassed', 'not_found', /cannot take another way/],
    ['revalued', 'not_found', /cannot change a value/],
    ['other row', 'not_found', /another item/],
  ])('a bug is not healed: %s', (title, failureClass, message) => {
    expect(runs.first!.run.test(title).status).toBe('passed')
    expect(runs.update!.run.test(title).failure).toMatchObject({
      class: failureClass,
      message: expect.stringMatching(message),
    })
    expect(runs.update!.requests).not.toContain('GET /paid')
  })

  test('no secret or typed password reaches the planner, a pin or the run folder', () => {
    const files = project
      .runDirs()
      .flatMap((dir) => readdirSync(dir, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'))
    const pins = project.read('__pins__/b.e2e.ts.json')
    expect(runs.first!.asked).toContain('Sent [secret:password]')
    expect(runs.first!.asked).toContain('Sent •••')
    expect(pins).toContain('{{secret:password}}')
    expect(
      [runs.first!.asked, pins, ...files].flatMap(
        (text) => text.match(`.{0,80}(?:${SECRET}|${TYPED})`) ?? [],
      ),
    ).toEqual([])
  })

  test('pins list prints them, and pins prune removes those that no test uses', async () => {
    const listed = await project.cli('pins', 'list')
    expect(listed.output).toContain(
      '- On /list/{plant}, click the button named "Add" nearest the text "{plant}".',
    )
    project.write({
      'a.e2e.ts': CHANGING.replace(/test\.for\(.*?\)/, "test.for(['renamed'])"),
      'b.e2e.ts': e2e("test('other', () => expect(1).toBe(1))"),
    })
    await project.run(runner)
    await project.cli('pins', 'prune')
    expect(JSON.parse(project.read(PINS)).acts).toMatchObject([{ instruction: 'renamed' }])
    expect(project.has('__pins__/b.e2e.ts.json')).toBe(false)
  }, 120_000)
})
