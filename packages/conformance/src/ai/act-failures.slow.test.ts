import { afterAll, expect } from 'vitest'
import { describeScenarios, serve } from '../harness/index.ts'
import type { Scenario } from '../harness/scenarios.ts'
import { button, click, DONE, fill, scriptedPlanner } from './scripted-planner.ts'

const foreign = await serve({ '/': '<label>Card <input></label>' })
const partner = await serve({ '/': '<label>Card <input></label>' })
afterAll(() => Promise.all([foreign.close(), partner.close()]))

const link = (name: string): object => click({ role: 'link', name })
const HOME = `<h1>Shop</h1><button onclick="fetch('/pay', { method: 'POST' })">Pay</button>
  <button onclick="fetch('/order', { method: 'POST' })">Order</button>
  <button>Twin</button><button>Twin</button><button disabled>Later</button>
  <nav><button onclick="document.querySelector('h1').append('!')">Count</button></nav>
  <button onclick="window.open('${foreign.url}/?window')">Share</button><label>Note <input></label>
  <a href="${foreign.url}/?link">Partner</a> <a href="/away">Away</a> <a href="/help">Help</a>`

const SCRIPTS = {
  loop: [click(button('Pay'))],
  order: [click(button('Order')), DONE],
  missing: [click(button('Nowhere'))],
  'missing, then done': [click(button('Nowhere')), DONE],
  ambiguous: [click(button('Twin'))],
  disabled: [click(button('Later'))],
  'give up': [{ action: 'give_up', value: 'There is no such thing.' }],
  nonsense: ['Click it, I suppose.'],
  'bad target': [click({ css: '#pay' })],
  endless: [click(button('Count'))],
  'go out': [{ action: 'goto', value: `${foreign.url}/?goto` }],
  'run a script': [{ action: 'goto', value: 'javascript:alert(1)' }],
  'follow a link': [link('Partner')],
  'follow a redirect': [link('Away'), fill('Card', '4242')],
  'open a window': [click(button('Share')), { action: 'wait' }],
  'type in a frame': [fill('Card', '4242')],
  'use a secret': [fill('Note', '{{secret:password}}')],
  'go with {{secret:password}}': [{ action: 'goto', value: '/?{{secret:password}}' }],
  'count to 3': [
    { action: 'goto', value: '/' },
    ...Array.from({ length: 3 }, () => click(button('Count'))),
    DONE,
  ],
  'use the partner': [
    { action: 'goto', value: partner.url },
    fill('Card', '4242'),
    { action: 'press', value: 'Backspace' },
    DONE,
  ],
  'count thrice': [...Array.from({ length: 3 }, () => click({ text: 'Count' })), DONE],
  recover: [click(button('Nowhere')), link('Help'), { action: 'back' }, click(button('Count')), DONE],
}

const ERROR = 'error evaluation_error evaluation_error'
const acting = (instruction: string, ends: Scenario['ends'], says: RegExp, options = '{}'): Scenario => ({
  source: `test(TITLE, async ({ page, ai }) => {
    await page.goto('${instruction.includes('frame') ? '/framed' : '/'}')
    await ai.act(${JSON.stringify(instruction)}, ${options}) // here
    expect(1).toBe(1)
  })`,
  ends,
  says,
})
const leaving = (instruction: string, says: RegExp, options?: string): Scenario => ({
  ...acting(instruction, 'failed not_actionable action_failed', says, options),
  also: () => expect(foreign.requests.join()).not.toMatch(/\?(?:goto|link)/),
})

const paysOnce: Scenario['also'] = (_result, _run, { requests }) =>
  expect(requests.filter((each) => each === 'POST /pay')).toHaveLength(1)

const ordersNothing: Scenario['also'] = (_result, _run, { requests }) =>
  expect(requests).not.toContain('POST /order')

const recovers: Scenario['also'] = ({ acts, actsConfirmed }) => {
  const turns = acts![0]!.turns.map(({ status, deadEnd }) => `${status}${deadEnd ? ', a dead end' : ''}`)
  expect(turns).toEqual(['refused', 'done, a dead end', 'done', 'done', 'done'])
  expect(actsConfirmed).toBeUndefined()
}

describeScenarios('ai.act ends clearly', {
  app: {
    '/': HOME,
    '/pay': 'Paid',
    '/help': '<h1>Help</h1>',
    '/framed': `<iframe src="${foreign.url}"></iframe>`,
    '/away': (_request, response) => response.writeHead(302, { location: foreign.url }).end(),
  },
  config: `ai: { planner: (request) => import('./planner').then(({ planner }) => planner(request)) }, secrets: { env: ['password'] }, timeouts: { test: 120_000 }, overlap: 4, readOnlyRequests: ['/pay']`,
  options: { env: { password: 'hunter2-hunter2', PROOFRUN_ENV: 'local', PROOFRUN_READ_ONLY: '1' } },
  files: (url) => ({
    'planner.js': scriptedPlanner(SCRIPTS),
    'profiles.yaml': `profiles: [{ id: dev, env: local, baseURL: '${url}', origins: ['${partner.url}'] }]`,
  }),
  run: { exitCode: 1 },
  scenarios: {
    'a loop sends its action once': {
      ...acting('loop', ERROR, /going in a loop/),
      also: paysOnce,
    },
    'a missing element': acting(
      'missing',
      'failed not_found action_failed',
      /nothing as the button named "Nowhere"/,
    ),
    'done after a refusal': acting(
      'missing, then done',
      'failed not_found action_failed',
      /was not carried out/,
    ),
    'an ambiguous element': acting('ambiguous', 'failed ambiguous action_failed', /2 nodes/),
    'a disabled element': acting('disabled', 'failed not_actionable action_failed', /is disabled/),
    'giving up': acting('give up', ERROR, /gave up: There is no such thing/),
    nonsense: acting('nonsense', ERROR, /answer cannot be used/),
    'a target that is no query': acting('bad target', ERROR, /css/),
    'a spent budget': {
      ...acting('endless', ERROR, /not done after 2 steps/, '{ maxSteps: 2 }'),
      has: {
        acts: [
          {
            status: 'failed',
            outOfSteps: true,
            calls: 3,
            turns: [{ status: 'done' }, { status: 'done' }, { status: 'refused' }],
          },
        ],
      },
    },
    'a foreign address': leaving('go out', /stays on the app's origins/),
    'a script as an address': leaving('run a script', /javascript:/),
    'an outward link': leaving('follow a link', /The link leads to/),
    'an outward redirect': leaving('follow a redirect', /The page is at/),
    'an outward window': leaving('open a window', /opened a window/, '{ maxSteps: 100 }'),
    'a foreign frame': leaving('type in a frame', /in a frame from/),
    'a secret that was not named': acting('use a secret', ERROR, /does not name the secret "password"/),
    'a secret in an address': acting(
      'go with {{secret:password}}',
      ERROR,
      /only be the whole value of a fill/,
    ),
    'a first step on a blank page, with a number as a value': {
      source: `test(TITLE, async ({ page, ai }) => {
        await ai.act('count to {n}', { values: { n: 3 } })
        await expect(page.locator('h1')).toHaveText('Shop!!!')
      })`,
      ends: 'passed - passed',
    },
    'a repeat whose effect shows outside `within` is no loop': {
      source: `test(TITLE, async ({ page, ai }) => {
        await page.goto('/')
        await ai.act('count thrice', { within: page.locator('nav') })
        await expect(page.locator('h1')).toHaveText('Shop!!!')
      })`,
      ends: 'passed - passed',
    },
    "a profile's further origin": {
      source: `test(TITLE, async ({ page, ai }) => {
        await page.goto('/')
        await ai.act('use the partner')
        await expect(page.getByLabel('Card')).toHaveValue('424')
      })`,
      ends: 'passed - passed',
    },
    'a write behind the gate': {
      source: `test(TITLE, async ({ page, ai }) => {
        await page.goto('/')
        await ai.act('order')
        expect(1).toBe(1)
      })`,
      ends: 'error usage test_error',
      says: /write gate stopped POST \S+\/order/,
      also: ordersNothing,
    },
    'no await': {
      source: `test(TITLE, async ({ page, ai }) => {
        expect(1).toBe(1)
        ai.act('give up') // here
      })`,
      ends: 'failed not_awaited test_error',
    },
    'it is no assertion': {
      source: `test(TITLE, async ({ page, ai }) => { await page.goto('/'); await ai.act('recover') })`,
      ends: 'failed no_assertions test_error',
      also: recovers,
    },
  },
})
