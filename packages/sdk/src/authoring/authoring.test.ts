// The gates that need no run. A write that clears them is cancelled as its first runner is about to start.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Result } from '@proofrun/results'
import { globSync } from 'tinyglobby'
import { describe, expect, onTestFinished, test } from 'vitest'
import { placeDraft, undoDraft } from './draft.ts'
import { addCase, listCases, type TestRequest, writeTest } from './index.ts'
import { runRefusal } from './run-gates.ts'
import { readVersion } from './text-gates.ts'

function project(files: Record<string, string> = {}): string {
  const root = mkdtempSync(path.join(os.tmpdir(), 'authoring-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [file, text] of Object.entries({ 'package.json': '{}', ...files })) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
    writeFileSync(path.join(root, file), text)
  }
  return root
}

const FILE = 'e2e/a.e2e.ts'
const e2e = (body: string) => `import { expect, test } from 'proofrun'\n${body}`
const one = (body = '', title = 'a', options = '{}') =>
  `test('${title}', ${options}, async ({ page }) => {\n${body}\n})\n`
const contents = (root: string) =>
  globSync('**', {
    cwd: root,
    dot: true,
    onlyFiles: false,
    ignore: '.proofrun',
    followSymbolicLinks: false,
  }).map((file) => [file, file.endsWith('/') || readFileSync(path.join(root, file), 'utf8')])

/** Also checks that the project is as it was. */
async function refusal(root: string, given: Partial<TestRequest>) {
  const before = contents(root)
  const cancelling = new AbortController()
  const written = await writeTest(root, {
    file: FILE,
    source: e2e(one()),
    request: 'A test',
    signal: cancelling.signal,
    onProgress: () => cancelling.abort(),
    ...given,
  })
  expect(contents(root)).toEqual(before)
  return written
}
const CLEARED = { gate: 'cancelled' }

describe('the path', () => {
  test.for([
    '../a.e2e.ts',
    'e2e/../a.e2e.ts',
    'e2e\\..\\..\\a.e2e.ts',
    'C:/e2e/a.e2e.ts',
    'e2e/node_modules/a.e2e.ts',
    'e2e/.git/a.e2e.ts',
    'e2e/__pins__/a.e2e.ts',
    'e2e/helper.ts',
    'e2e/a.e2e.ts\0',
    'e2e/Old.e2e.ts',
    'e2e/old.e2e.ts/a.e2e.ts',
    'src/a.e2e.ts',
    'a.e2e.ts',
    'proofrun.config.ts',
    '',
  ])('%j is refused', async (file) => {
    expect(await refusal(project({ 'e2e/old.e2e.ts': '' }), { file })).toMatchObject({
      kept: false,
      gate: 'path',
    })
  })

  test('is not absolute, nor through a link', async () => {
    const [root, outside] = [project({ 'e2e/old.e2e.ts': '' }), project()]
    symlinkSync(outside, path.join(root, 'e2e/out'))
    symlinkSync(path.join(outside, 'new'), path.join(root, FILE))
    for (const file of [path.join(root, 'e2e/b.e2e.ts'), 'e2e/out/a.e2e.ts', FILE])
      expect(await refusal(root, { file })).toMatchObject({ gate: 'path' })
    expect(contents(outside)).toHaveLength(1)
  })

  test('may be new below a test folder, which testMatch can name', async () => {
    const root = project({ 'src/cart/old.e2e.ts': '' })
    for (const file of ['e2e/new/deep/a.e2e.ts', './src/cart/a.e2e.ts'])
      expect(await refusal(root, { file })).toMatchObject(CLEARED)
    const matched = project({
      'proofrun.config.ts': "export default { testMatch: ['flows/**/*.ts', '!**/lib/**'] }",
    })
    expect(await refusal(matched, { file: 'flows/a.ts' })).toMatchObject(CLEARED)
    for (const file of [FILE, 'flows/vitest.config.ts', 'flows/lib/a.ts'])
      expect(await refusal(matched, { file })).toMatchObject({ gate: 'path' })
  })
})

test('the source and the request have size limits', async () => {
  for (const given of [{ source: 'é'.repeat(100_001) }, { request: 'a'.repeat(20_001) }])
    expect(await refusal(project(), given)).toMatchObject({ gate: 'size' })
})

test("a finding refuses it, and only a person's waiver counts", async () => {
  const sleep = 'await page.waitForTimeout(5)'
  const waived = `${sleep} // proofrun-lint-ignore no-sleep: the debounce`
  const root = project({ [FILE]: e2e(one(waived)) })
  expect(await refusal(root, { source: e2e(one(waived) + one('', 'b')) })).toMatchObject(CLEARED)
  for (const body of [sleep, `${waived}\n${waived}`, waived.replace('5', '5000')])
    expect(await refusal(root, { source: e2e(one(body)) })).toMatchObject({
      gate: 'lint',
      findings: [{ rule: 'no-sleep' }],
    })
})

describe('a stated value', () => {
  const request = 'In e2e/a.e2e.ts, write a test called "pays 2 ways": the total is $42.50'
  const cases = { 'cases/total.md': '# Total\n\nIt is $42.50', 'cases/hidden.md': '# Total\n<!-- $42.50 -->' }

  test.for([
    one("await expect(page).toHaveTitle('Total $42.50')"),
    one('await expect(page).toHaveTitle(/^Total\\s\\$42\\.50$/)'),
    one('const total = 42.5; await expect(page).toHaveTitle(`Total ${total}`)'),
    one('', 'a', "{ case: 'total' }"),
    `test.describe({ case: 'total' }, () => { ${one()} })`,
  ])('is kept by %j', async (source) => {
    expect(await refusal(project(cases), { request, source: e2e(source) })).toMatchObject(CLEARED)
  })

  test.for([
    one('// $42.50'),
    one('', 'costs $42.50'),
    `test.describe('$42.50', () => { ${one()} })`,
    one("await test.step('$42.50', () => {})"),
    one("expect(1, '$42.50').toBe(1)"),
    one("const total = '$42.50'"),
    one("console.log('$42.50'); '$42.50'"),
    one('await page.reload({ timeout: 42.5 })'),
    one('', 'a', "{ case: 'hidden' }"),
  ])('is dropped by %j', async (source) => {
    expect(await refusal(project(cases), { request, source: e2e(source) })).toMatchObject({
      gate: 'values',
      droppedValues: ['$42.50'],
    })
  })

  test('is not kept by another test or its case, unless the change is in what they share', async () => {
    const old = e2e(one("f('$42.50')", 'old', "{ case: 'total' }"))
    const root = project({ ...cases, [FILE]: old })
    expect(await refusal(root, { request, source: old + one("f('$40')") })).toMatchObject({ gate: 'values' })
    for (const added of [one("f('$42.50')"), 'test.beforeEach(() => {})'])
      expect(await refusal(root, { request, source: old + added })).toMatchObject(CLEARED)
  })

  test.for([
    ['It lists 2 items', one('f(2)'), one('page.nth(2)')],
    ['Within 5 seconds', one('f({ timeout: 5000 })'), one('f({ timeout: 3000 })')],
    ['Within 1 minute', one('test.setTimeout(60_000)'), one()],
    ['Write a test "guest checkout"', one('', 'guest checkout'), one()],
    ['It says "Paid"', one("f('Paid')"), one('f({ paid: 1 })', 'Paid')],
    ['It has "sku"', one('f({ sku: 1 })'), one('page.sku()')],
  ])('of %j', async ([words, keeps, drops]) => {
    expect(await refusal(project(), { request: words, source: e2e(keeps!) })).toMatchObject(CLEARED)
    expect(await refusal(project(), { request: words, source: e2e(drops!) })).toMatchObject({
      gate: 'values',
    })
  })

  test('may be listed, and is no title, profile or method', async () => {
    const root = project({ [FILE]: e2e(one('', 'the cart')) })
    const given = {
      source: e2e(one('await page.reload()', 'the cart')),
      request: 'Mend "the cart" for "eu" with `page.reload`',
      profile: ['eu'],
      values: ['Ann'],
    }
    expect(await refusal(root, given)).toMatchObject({ gate: 'values', droppedValues: ['Ann'] })
  })
})

describe('a refinement', () => {
  const group = (body: string, mark = '') => `test.describe${mark}('g', () => {\n${body}})`
  const old = e2e(group(one("test.skip(isSlow, 'why')") + one('', 'b')))

  test.for([
    old.replace(one('', 'b'), ''),
    old.replace("'b'", "'c'"),
    old.replace("test('b'", "test.skip('b'"),
    old.replace("test('b'", "test.fail('b'"),
    old.replace("'b', {}", "'b', { envs: ['local'] }"),
    old.replace('isSlow', 'true'),
    old.replace('describe', 'describe.fixme'),
    `${old}\ntest.beforeEach(() => test.skip())`,
  ])('may not be %j', async (source) => {
    expect(await refusal(project({ [FILE]: old }), { source })).toMatchObject({ gate: 'existing-tests' })
  })

  test('may drop a call of a helper that looks like a test', async () => {
    const helpers = "import { scenario, within } from './helpers'\n"
    const source = (body: string) => `${helpers}scenario('a', async () => { ${body} })`
    const root = project({
      [FILE]: source("await within('Cart', async () => {}); return within('Top', () => {})"),
    })
    expect(await refusal(root, { source: source('') })).toMatchObject(CLEARED)
    expect(await refusal(root, { source: helpers })).toMatchObject({
      reason: expect.stringContaining('lose "a".'),
    })
  })

  test.for(['test.skip(broken)', 'test.skip(isBroken())', 'if (broken) test.skip()'])(
    'may not make %s apply by changing a variable',
    (mark) => {
      const version = (broken: boolean) =>
        readVersion(
          '',
          FILE,
          e2e(`const broken = ${broken}, isBroken = () => broken\n${one(mark)}${one('', 'b')}`),
        )
      const tests = [
        { testId: 'a', name: 'a', status: 'skipped', location: { file: FILE, line: 3 } },
        { testId: 'b', name: 'b', status: 'passed', location: { file: FILE, line: 6 } },
      ].map((each) => ({
        ...each,
        title: each.name,
        file: FILE,
        describePath: [],
        attempts: [],
        assertionCount: 1,
      }))
      const result = { status: 'passed', files: [{ file: FILE, tests }] } as unknown as Result
      const judged = (was: boolean) =>
        runRefusal(
          { file: FILE, before: version(was), after: version(true), listed: tests },
          result,
          'first-run',
        )
      expect(judged(false)).toMatchObject({ gate: 'existing-tests' })
      expect(judged(true)).toBeUndefined()
    },
  )

  test('may reformat, and keep what was skipped', async () => {
    expect(
      await refusal(project({ [FILE]: `\uFEFF${old}` }), {
        source: old.replaceAll("'", '"').replaceAll('\n', '\r\n'),
      }),
    ).toMatchObject(CLEARED)
  })

  test('keeps the tests of a file that does not parse', async () => {
    const root = project({ [FILE]: `${old} }` })
    expect(await refusal(root, { source: e2e(one()) })).toMatchObject({ gate: 'existing-tests' })
    expect(await refusal(root, { source: old })).toMatchObject(CLEARED)
  })
})

describe('taking a draft back', () => {
  const read = (root: string, file: string) => readFileSync(path.join(root, file), 'utf8')
  const nextWrite = async (root: string) => {
    const { setAside = [] } = await writeTest(root, { file: '', source: '', request: 'A test' })
    return setAside.map(({ copy }) => read(root, copy))
  }

  test("sets a killed write's draft aside, and names the copy", async () => {
    const root = project({ [FILE]: 'old' })
    placeDraft(root, FILE, 'draft')
    expect(await nextWrite(root)).toEqual(['draft'])
    expect(read(root, FILE)).toBe('old')
    placeDraft(root, 'e2e/new/a.e2e.ts', 'new')
    expect(await nextWrite(root)).toEqual(['new'])
    expect(existsSync(path.join(root, 'e2e/new'))).toBe(false)
    expect(await nextWrite(root)).toEqual([])
  })

  test("leaves someone's edit, and sets the original aside", () => {
    const root = project({ [FILE]: 'old' })
    placeDraft(root, FILE, 'draft')
    expect(undoDraft(root)).toEqual([])
    placeDraft(root, FILE, 'draft')
    writeFileSync(path.join(root, FILE), 'edited')
    expect(undoDraft(root).map(({ copy }) => read(root, copy))).toEqual(['old'])
    expect(read(root, FILE)).toBe('edited')
  })

  test('keeps a record that it cannot read', async () => {
    expect(await nextWrite(project({ '.proofrun/authoring/undo.json': '{' }))).toEqual(['{'])
  })
})

describe('cases', () => {
  const text = '---\n# a comment\nsuites: [smoke]\n---\n\n# Guest order\n'

  test('one is added, listed, and never overwritten', async () => {
    const root = project()
    const entry = { id: 'guest', file: 'cases/checkout/guest.md' }
    expect(
      await addCase(root, { id: 'checkout/guest', text: `\uFEFF${text.replaceAll('\n', '\r\n')}` }),
    ).toEqual(entry)
    await expect(addCase(root, { id: 'Guest', text: '# Other' })).rejects.toThrow('exists already')
    const summary = { ...entry, title: 'Guest order', suites: ['smoke'], targets: [], findings: [] }
    expect(await listCases(root)).toEqual({ cases: [summary] })
    expect(await listCases(root, 'guest')).toEqual({ cases: [{ ...summary, text }] })
    await expect(listCases(root, 'gust')).rejects.toThrow('"guest"')
  })

  test.for([
    ['../a', text, 'cannot name a case'],
    ['a', '', 'empty'],
    ['a', '# A\nSee [T1]', 'cases/a.md:2: [T1] has no target card'],
    ['a', '---\nenvs: [qa]\n---\n# A', 'no profile'],
    ['a', 'a'.repeat(200_001), '200 kB'],
  ])('%s is refused when it is wrong (%#)', async ([id, given, message]) => {
    const root = project()
    await expect(addCase(root, { id: id!, text: given! })).rejects.toThrow(message)
    expect(existsSync(path.join(root, 'cases'))).toBe(false)
  })

  test('none is written through a link', async () => {
    const root = project()
    symlinkSync(project(), path.join(root, 'cases'))
    await expect(addCase(root, { id: 'a', text })).rejects.toThrow('symbolic link')
  })
})
