import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lint } from './index.ts'
import { Origins } from './origins.ts'
import { lintSource } from './source.ts'
import { parseSource } from './syntax.ts'

const linted = (source: string, file = 'a.e2e.ts') =>
  lintSource(file, new Origins(parseSource(file, source)), (id) => Number(id === 'carded'))
const rulesIn = (source: string, file?: string) => linted(source, file).findings.map(({ rule }) => rule)
const IMPORT = "import { expect, pdf, test } from 'proofrun'\n"
const inTest = (body: string, options = '{}') =>
  `${IMPORT}test('t', ${options}, async ({ page }) => {\n${body}\n})`
const SHOT = "await expect(page).toHaveScreenshot('a')"

const BREACHES = {
  'no-sleep': [
    inTest('await page.waitForTimeout(5)'),
    inTest("await page?.['waitForTimeout'](5)"),
    inTest('const { waitForTimeout: nap } = page; await nap(5)'),
    inTest('await new Promise((done) => setTimeout(done, 5))'),
    inTest('await new Promise<void>(function (done) { globalThis.setTimeout(() => { done() }, 5) })'),
    inTest('const { promise, resolve } = Promise.withResolvers(); setTimeout(resolve, 5); await promise'),
    "import { setTimeout as nap } from 'node:timers/promises'\nawait nap(5)",
    "import { sleep } from './helpers'\nawait sleep(5)",
    "import { delay as nap } from './helpers'\nawait nap(5)",
    "import delay from './wait'\nawait delay(5)",
    "import * as helpers from './helpers'\nawait helpers.sleep(5)",
    inTest(
      "const nap = () => new Promise((done) => setTimeout(done, 5)); await page.route('*', () => nap()); await nap()",
    ),
    "import timers from 'timers/promises'\nawait timers.scheduler.wait(5)",
    "const { setTimeout } = require('timers/promises')\nsetTimeout(5)",
    "await (await import('node:timers/promises')).setTimeout(5)",
    "import { promisify } from 'node:util'\nconst nap = promisify(setTimeout)\nawait nap(5)",
  ],
  'no-networkidle': [
    inTest("await page.waitForLoadState('networkidle')"),
    inTest("await page.goto('/', { waitUntil: `networkidle` })"),
    inTest("const waitUntil = 'networkidle' as const; await page.goto('/', { waitUntil })"),
  ],
  'no-only': [
    `${IMPORT}test.only('t', () => {})`,
    `${IMPORT}test.describe.serial.only(() => {})`,
    `${IMPORT}test['only']('t', () => {})`,
    `${IMPORT}const { only } = test\nonly('t', () => {})`,
    `${IMPORT}const { describe: group } = test\ngroup.only('t', () => {})`,
    `${IMPORT}const run = process.env.X ? test.only : test`,
    `${IMPORT}const mine = test.extend<{ a: 1 }>({}).extend({})\nmine.only('t', () => {})`,
    "import { test as check } from 'proofrun'\ncheck.only('t', body)",
    "import * as p from 'proofrun'\np.test.only('t', () => {})",
    "import { mergeTests } from 'proofrun'\nmergeTests(a, b).only('t', () => {})",
    "import scenario from './fixtures'\nscenario.only('t', () => {})",
    "import { scenario } from './fixtures'\nscenario.describe.only(() => {})",
    "const { test: t } = require('proofrun')\nt.only('t', () => {})",
  ],
  'no-first-image': [
    inTest("await expect(page.locator('img').first()).toHaveScreenshot()"),
    inTest(
      "const a = page.locator('li').first(); const b = a.locator('img'); await expect.soft(b).not.toHaveScreenshot()",
    ),
    inTest("let a; a = page.locator('img').first(); await expect(a!).toHaveScreenshot()"),
    inTest("function logo() { return page.locator('img').first() } await expect(logo()).toHaveScreenshot()"),
    inTest(
      "const parts = { logo: page.locator('img').first() }; await expect(parts.logo).toHaveScreenshot()",
    ),
  ],
  'image-needs-target': [
    inTest(SHOT, "{ case: 'bare' }"),
    `${IMPORT}const options = { case: 'bare' }\ntest.describe('g', { ...options }, () => { test('t', async () => { ${SHOT} }) })`,
    `${IMPORT}test.describe.configure({ case: 'bare' })\ntest.for([1])('t', async () => { ${SHOT} })`,
  ],
  'pdf-needs-content': [
    inTest("expect(bytes.subarray(0, 5).toString()).toBe('%PDF-')"),
    inTest('expect(String(bytes)).toMatch(/^%PDF-1\\.\\d/)'),
    inTest("const isPdf = text.startsWith('%PDF'); expect(isPdf).toBe(true)"),
    inTest('expect([...bytes.slice(0, 4)]).toEqual([0x25, 0x50, 0x44, 0x46])'),
  ],
  syntax: ['const a = (', 'let a; let a', `a${' + a'.repeat(3000)}`, `a = ${'['.repeat(100_000)}`],
}

describe.for(Object.entries(BREACHES))('%s', ([rule, sources]) => {
  test.for(sources.map((source) => [source.replace(IMPORT, '').slice(0, 150), source]))(
    '%j',
    ([, source]) => {
      expect(rulesIn(source!)).toEqual([rule])
    },
  )
})

test.for([
  inTest("// page.waitForTimeout(5)\n/* test.only('t') */ const a = `test.only( ${1} waitForTimeout(5)`"),
  inTest("await page.getByText('networkidle').click(); test.setTimeout(5)"),
  inTest('await new Promise((_done, fail) => setTimeout(fail, 5))'),
  inTest("await page.evaluate(() => { setTimeout(() => alert('a'), 5) })"),
  "import { setTimeout } from 'node:timers/promises'\nfunction f(setTimeout) { setTimeout(5) }",
  inTest("await page.route('*', async (route) => { await new Promise((done) => setTimeout(done, 5)) })"),
  inTest("const nap = () => new Promise((done) => setTimeout(done, 5)); await page.route('*', () => nap())"),
  "import { delay } from './helpers'\nconst slow = async () => { await delay(5) }\ncontext.route('*', slow)",
  "import { delay } from 'lodash'\ndelay(() => {}, 5)",
  inTest("const filters = { only: true }; filters.only; page.filters.only('a')"),
  inTest(
    "const a = page.locator('a').first(); { const a = page.locator('b'); await expect(a).toHaveScreenshot() }",
  ),
  inTest("await expect(page).toHaveScreenshot({ mask: [page.locator('a').first()] })"),
  inTest(SHOT, "{ case: 'carded' }"),
  `${IMPORT}test.describe('g', { case: 'bare' }, () => { test('t', { case: 'carded' }, async () => { ${SHOT} }) })`,
  inTest("expect(text).toContain('%PDF'); expect((await pdf(bytes)).text).toContain('Total')"),
  inTest("await page.locator('input').setInputFiles({ buffer: Buffer.from('%PDF-1.4') })"),
  inTest('let a = b, b = a; a = a.next(); await expect(a).toHaveScreenshot()'),
])('finds nothing in %j', (source) => {
  expect(rulesIn(source)).toEqual([])
})

test('reads JSX and CommonJS in a .js file', () => {
  expect(rulesIn("const { test } = require('proofrun')\ntest.only('t', () => <a />)", 'a.e2e.js')).toEqual([
    'no-only',
  ])
})

test('a position does not depend on the alphabet, a BOM or the line ends', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '語', '😀', ' ', '\t') })
  const property = fc.property(
    text,
    fc.constantFrom('', '\uFEFF'),
    fc.constantFrom('\n', '\r\n', '\r'),
    (words, bom, end) => {
      const start = `f('${words}'); page.`
      const [first] = linted(`${bom}// ${words}${end}${start}waitForTimeout(1)${end}`).findings
      expect(first).toMatchObject({ line: 2, column: start.length + 1 })
      const [broken] = linted(`${bom}// ${words}${end}${start};`).findings
      expect(broken).toMatchObject({ rule: 'syntax', line: 2, column: start.length + 1 })
    },
  )
  fc.assert(property, { seed: 1 })
})

describe('a waiver', () => {
  const SLEEP = 'page.waitForTimeout(1)'
  test('covers its own line, or the next when it stands alone', () => {
    const waiver = '// proofrun-lint-ignore no-sleep: the debounce'
    const { findings, waived } = linted([`${SLEEP} ${waiver}`, SLEEP, waiver, SLEEP, SLEEP].join('\n'))
    expect(findings.map(({ line }) => line)).toEqual([2, 5])
    expect(waived).toMatchObject([{ line: 1, reason: 'the debounce' }, { line: 4 }])
  })

  test.for([
    ['no-sleep', 'no reason'],
    ['no-slep: why', '"no-sleep"'],
    ['no-only: why', 'no no-only finding'],
    ['constructor: why', 'no rule'],
  ])('"%s" waives nothing', ([text, message]) => {
    expect(linted(`// proofrun-lint-ignore ${text}\n${SLEEP}`).findings).toMatchObject([
      { rule: 'waiver', message: expect.stringContaining(message!) },
      { rule: 'no-sleep' },
    ])
  })

  test('is not read from a string', () => {
    expect(rulesIn(`f('// proofrun-lint-ignore no-sleep: why'); ${SLEEP}`)).toEqual(['no-sleep'])
  })
})

describe('in a project', () => {
  function project(files: Record<string, string>): string {
    const root = mkdtempSync(path.join(os.tmpdir(), 'lint-'))
    onTestFinished(() => rmSync(root, { recursive: true }))
    for (const [file, text] of Object.entries({ 'package.json': '{}', ...files })) {
      mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
      writeFileSync(path.join(root, file), text)
    }
    return root
  }

  test('takes the files that the runners take, or those named', async () => {
    const root = project({
      'a/x.e2e.ts': '',
      'b/y.e2e.mjs': '',
      'dist/x.e2e.js': '',
      'node_modules/x.e2e.js': '',
      'b/page.ts': '',
    })
    expect((await lint(root)).files).toEqual(['a/x.e2e.ts', 'b/y.e2e.mjs'])
    expect((await lint(root, ['b', 'b/page.ts'])).files).toEqual(['b/y.e2e.mjs', 'b/page.ts'])
    writeFileSync(path.join(root, 'proofrun.config.ts'), "export default { testMatch: 'b/*.ts' }")
    expect((await lint(root)).files).toEqual(['b/page.ts'])
  })

  test.for([
    ['.', 'no e2e file'],
    ['gone.ts', 'no file gone.ts'],
    ['..', 'outside the project'],
    ['package.json', 'not a JavaScript'],
  ])('refuses %s', async ([name, message]) => {
    await expect(lint(project({}), [name!])).rejects.toThrow(message)
  })

  test('reads the target cards of cases', async () => {
    const shot = (id: string) => inTest(SHOT, `{ case: '${id}' }`)
    const root = project({
      'cases/bare.md': '# Bare',
      'cases/carded.md': '# A\n## Targets\n### T1\n- What: a\n- Where: b\n- Identified by: c',
      ...Object.fromEntries(['bare', 'carded', 'gone'].map((id) => [`${id}.e2e.ts`, shot(id)])),
      'large.e2e.ts': ' '.repeat(1_000_001),
    })
    expect((await lint(root)).findings).toMatchObject([
      { file: 'bare.e2e.ts', line: 3, column: 20, rule: 'image-needs-target' },
      { file: 'gone.e2e.ts', message: expect.stringContaining('no case "gone"') },
      { file: 'large.e2e.ts', message: expect.stringContaining('1,000 kB') },
    ])
  })

  test.for(['shop', 'node-red', 'verdaccio'])('the example %s is clean', async (name) => {
    expect(await lint(path.join(import.meta.dirname, '../../../../examples', name))).toMatchObject({
      findings: [],
      waived: [],
    })
  })
})
