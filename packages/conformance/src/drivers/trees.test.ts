// Pins are made of trees. The same pins pass on every target only if every driver gives the same tree.
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  CHECKOUT,
  config,
  e2e,
  Project,
  RUNNERS,
  serve,
  type Server,
  start,
  type Started,
} from '../harness/index.ts'
import { HARD_TREE } from './hard-tree.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

/** Keeps the evidence that it is shown, which is the full tree, under the name of what is wanted. */
const KEEPER = `{
  specificationVersion: 'v3', provider: 'scripted', modelId: 'keeper', supportedUrls: {},
  async doGenerate({ prompt }) {
    const text = prompt[1].content.map((part) => part.text).join('')
    const { writeFileSync } = await import('node:fs')
    writeFileSync(/Wanted: "(.*)"/.exec(text)[1] + '.full', text.replaceAll(/data-[0-9a-f]{16}/g, 'data'))
    return {
      content: [{ type: 'text', text: '{ "reason": "Kept.", "value": "Cart" }' }],
      finishReason: { unified: 'stop', raw: 'stop' },
      usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
      warnings: [],
    }
  },
}`

/** Each page, and a line that both of its trees have. */
const PAGES = {
  hard: 'rowheader "Fern"',
  home: 'button "Add to cart',
  cart: 'table',
  login: 'textbox "Password"',
}

const source = (shop: string): string =>
  e2e(`
import { writeFileSync } from 'node:fs'
import { z } from 'zod'
test('reads', async ({ page, ai }) => {
  const read = async (name) => {
    writeFileSync(name + '.plain', await page.locator('body').ariaSnapshot())
    await ai.extract(name, z.string())
  }
  await page.goto('/')
  await read('hard')
  await page.goto('${shop}/')
  await page.getByRole('button', { name: 'Add to cart' }).first().click()
  await expect(page.getByRole('link', { name: 'Cart (1)' })).toBeVisible()
  await read('home')
  await page.goto('${shop}/cart')
  await expect(page.getByTestId('total')).toContainText('.')
  await read('cart')
  await page.goto('${shop}/login')
  await read('login')
})`)

let app: Server
let shop: Started
let shopUrl: string
let expected: Project

async function readOn(targets?: object): Promise<Project> {
  const project = new Project({
    'a.e2e.ts': source(shopUrl),
    'proofrun.config.ts':
      config(`baseURL: '${app.url}', targets: ${JSON.stringify(targets)}, ai: { model: ${KEEPER} },
      timeouts: { test: 240_000, action: 60_000, assertion: 60_000, cleanup: 60_000, ai: 60_000 }`),
  })
  const run = await project.run(RUNNERS[0]!)
  expect(run.test('reads').status, run.output).toBe('passed')
  return project
}

beforeAll(async () => {
  app = await serve({ '/': HARD_TREE, '/inner': '<h1>Inner</h1><div><a href="/inner#z">Link</a> text</div>' })
  shop = start(process.execPath, ['app/server.js'], {
    cwd: path.join(CHECKOUT, 'examples/shop'),
    env: { PORT: '0' },
  })
  shopUrl = await new Promise((resolve) =>
    shop.child.stdout!.once('data', (line) => resolve(/http\S+/.exec(String(line))![0])),
  )
  expected = await readOn()
}, 300_000)
afterAll(async () => {
  shop.child.kill()
  await Promise.all([shop.ended, app.close()])
})

describe.each(TARGET_NAMES)('%s', (name) => {
  let trees: Project
  beforeAll(async () => {
    trees = await readOn({ [name]: TARGETS[name] })
  }, 300_000)

  describe.each(['plain', 'full'] as const)('the %s tree', (mode) => {
    test.each(Object.entries(PAGES))('of the %s page is the Playwright driver’s', (page, line) => {
      expect(expected.read(`${page}.${mode}`)).toContain(line)
      expect(trees.read(`${page}.${mode}`)).toBe(expected.read(`${page}.${mode}`))
    })
  })
})
