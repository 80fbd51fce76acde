import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import { findingText } from '../source.ts'
import { checkCases } from './check.ts'
import { combineOptions } from './extension.ts'
import { caseLoader, readTargetCards } from './folder.ts'
import { createCase } from './template.ts'
import { valuesFor } from './values.ts'

const PROFILES = `profiles:
  - { id: us, env: staging, baseURL: 'https://us.example' }
  - { id: eu, env: staging, baseURL: 'https://eu.example' }
  - { id: live, env: production, baseURL: 'https://shop.example' }
`

const CASE = `---
suites: [smoke]
envs: [staging, production]
writes: [staging]
---
# The header shows our logo
## Steps
1. Open the home page and look at [T1], not at \`[T9]\`.
## Targets
### T1
- What: the company logo
- Where: top left
  of the header
- Identified by: alt text "Shop"
## Values
\`\`\`yaml
default: { title: Shop, sizes: [1, 2], price: { amount: 0, currency: USD } }
eu: { sizes: [3], price: { currency: EUR } }
\`\`\`
`

function project(files: Record<string, string | Buffer>): string {
  const root = temporaryFolder()
  for (const [name, content] of Object.entries({ 'profiles.yaml': PROFILES, ...files })) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    writeFileSync(path.join(root, name), content)
  }
  return root
}

const withCase = (text: string | Buffer): string => project({ 'cases/header/logo.md': text })
const findingsIn = async (root: string): Promise<string[]> =>
  (await checkCases(root)).findings.map(findingText)
const asOnWindows = (text: string): string => `\uFEFF${text.replaceAll('\n', '\r\n')}`
const headings = (edit: (line: string) => string): string => CASE.replaceAll(/^#.*/gm, edit)

test.each(
  Object.entries({
    'plain text': CASE,
    'a BOM and CRLF': asOnWindows(CASE),
    'CR line ends': CASE.replaceAll('\n', '\r'),
    'blank lines and trailing spaces': `\n \n${CASE.replaceAll(/\n(?! )/g, ' \t\n\n')}`,
    'no final line end': CASE.trimEnd(),
    'headings in capitals': headings((line) => line.toUpperCase()),
    'headings and labels in lower case': headings((line) => line.toLowerCase()).replace(
      'Identified',
      'identified',
    ),
    'spaces around headings': headings((line) => ` ${line.replace(' ', ' \t ')} `),
    'no space in headings': headings((line) => line.replace('## ', '##')),
    'no-break spaces in headings': headings((line) => line.replace('## ', '##\u00A0')),
    'bold labels and colons': CASE.replaceAll(/^- (.*?:)/gm, '*  **$1** ').replace('Values', '**Values:**'),
    'an underlined heading': CASE.replace('## Values', '\nValues\n------'),
    'a heading inside code': CASE.replace('## Targets', '```\n## Values\n```\n## Targets'),
    'an anchor': CASE.replace('default: { title: Shop', 'x-name: &name Shop\ndefault: { title: *name'),
  }),
)('a case with %s reads the same', async (_, text) => {
  const root = withCase(text)
  const { options, values } = caseLoader(root)('logo')
  expect(options).toEqual({ suites: ['smoke'], envs: ['staging', 'production'], writes: ['staging'] })
  expect(['us', 'eu'].map((profile) => valuesFor(values!, profile).values)).toEqual([
    { title: 'Shop', sizes: [1, 2], price: { amount: 0, currency: 'USD' } },
    { title: 'Shop', sizes: [3], price: { amount: 0, currency: 'EUR' } },
  ])
  expect(readTargetCards(root, 'logo')).toMatchObject([
    { id: 'T1', what: 'the company logo', where: 'top left of the header', identifiedBy: 'alt text "Shop"' },
  ])
  expect(await findingsIn(root)).toEqual([])
})

type Row = [from: string | RegExp, to: string, line: number, says: string]

const STOP_A_RUN: Row[] = [
  ['writes:', 'Writes:', 4, '"Writes" is not a known key. The nearest valid one is "writes".'],
  ['writes: [staging]', 'writes: true', 4, 'expected the name of an environment.'],
  ['writes: [staging]', 'writes:', 4, 'expected the name of an environment.'],
  ['writes: [staging]', 'writes: staging, local', 4, 'expected a name, or a list'],
  ['writes: [staging]', 'writes:[staging]', 4, 'this is not valid YAML'],
  ['[staging, production]', '[]', 3, 'expected at least one environment.'],
  ['---\n#', '#', 1, 'the front matter is never closed.'],
  ['writes: [staging]\n---', '---\nwrites: [staging]', 5, '"writes" counts only in the front matter.'],
  [/^[^]*?writes/, '# Title\n---\nwrites', 3, '"writes" counts only in the front matter.'],
  ['eu: {', 'default: {', 18, 'this is not valid YAML'],
  [/eu: .*/, 'eu:', 18, '"eu" must hold named values'],
  [/```yaml[^]*/, 'title: Shop', 15, '"Values" needs a block of YAML'],
  [/$/, '## values\n', 20, 'this is a second "Values" section.'],
  [/[^]*/, '', 1, 'the file is empty.'],
]
const ONLY_FINDINGS: Row[] = [
  ['production]', 'prod]', 3, '"envs" names "prod", which is the environment of no profile.'],
  ['[staging, production]', '[production]', 4, '"writes" and "envs" share no environment'],
  ['eu: {', 'ue: {', 18, 'there is no profile "ue".'],
  ['EUR', 'TODO', 18, '"price.currency" of "eu" is empty or TODO.'],
  ['title: Shop', "title: ' '", 17, '"title" of "default" is empty or TODO.'],
  ['[3]', '[3, null]', 18, '"sizes[1]" of "eu" is empty or TODO.'],
  [/default: .*/, '', 17, 'there are no values for the profile "us".'],
  ['[T1]', '[t2]', 8, '[T2] has no target card.'],
  ['the company logo', 'TODO', 11, '"What" of the target card T1 is empty or TODO.'],
  ['- What', '- Which', 10, 'the target card T1 has no line "- What: …".'],
  ['## Values', '### Logo\n## Values', 15, 'a target card is headed T1, T2 and so on, not "Logo".'],
  ['## Values', '### t1\n- What: a\n- Where: b\n- Identified by: c\n## Values', 15, 'T1 is there twice.'],
]

describe.each([
  ['as typed', (text: string) => text],
  ['with a BOM and CRLF', asOnWindows],
])('%s', (_, save) => {
  test.each([...STOP_A_RUN, ...ONLY_FINDINGS])(
    '%s as %j is found at line %i',
    async (from, to, line, says) => {
      const findings = await findingsIn(withCase(save(CASE.replace(from, to))))
      expect(findings).toEqual([expect.stringContaining(says)])
      expect(findings[0]).toMatch(new RegExp(`^cases/header/logo.md:${line}: `))
    },
  )
})

test.each(STOP_A_RUN)('%s as %j keeps tests from using the case', (from, to, line) => {
  expect(() => caseLoader(withCase(CASE.replace(from, to)))('logo')).toThrow(`logo.md:${line}: `)
})

test('a file that is too large, or not UTF-8, is refused', async () => {
  const root = project({ 'cases/a.md': 'x'.repeat(200_001), 'cases/b.md': Buffer.from(CASE, 'utf16le') })
  expect(await findingsIn(root)).toEqual([
    'cases/a.md:1: the file is over the limit of 200 kB.',
    'cases/b.md:1: this is not UTF-8 text. Save the file as UTF-8.',
  ])
})

test('an id in two groups is a finding, and names neither case', async () => {
  const root = project({ 'cases/a/logo.md': CASE, 'cases/b/Logo.MD': CASE, 'cases/README.md': '[T1]' })
  expect(await findingsIn(root)).toEqual([
    'cases/b/Logo.MD:1: the id "Logo" is also that of cases/a/logo.md. Rename one.',
  ])
  expect(() => caseLoader(root)('logo')).toThrow('is both cases/a/logo.md and cases/b/Logo.MD')
})

test.each([
  ['default:\n\u00A0 price:\u00A018\u00A0€', '18\u00A0€'],
  ['default:\n  price: |-\n    Prix:\u00A018', 'Prix:\u00A018'],
])('the no-break space in the value of %j is kept', (yaml, price) => {
  const { values } = caseLoader(withCase(CASE.replace(/default: .*/, yaml)))('logo')
  expect(valuesFor(values!, 'us').values).toEqual({ price })
})

test('keys that objects inherit are ordinary keys', () => {
  const text = CASE.replace('eu: {', 'eu: { __proto__: { a: 1 }, constructor: { b: 2 },')
  const { values } = valuesFor(caseLoader(withCase(text))('logo').values!, 'eu')
  expect(JSON.stringify(values)).toContain('"__proto__":{"a":1},"constructor":{"b":2}')
})

test("a test's options can narrow its case's, and never widen or cancel them", () => {
  const named = caseLoader(withCase(CASE))('logo')
  expect(combineOptions({ suites: ['slow'], envs: ['staging', 'local'], writes: [] }, named)).toEqual({
    suites: ['smoke', 'slow'],
    envs: ['staging'],
    writes: ['staging'],
  })
  expect(combineOptions({ writes: ['staging', 'production'] }, named).writes).toEqual(['staging'])
  expect(() => combineOptions({ writes: ['production'] }, named)).toThrow(/logo.md:4: .* could run nowhere/)
})

test('a new case has only its TODOs to mend, and is never written over', async () => {
  const root = project({})
  const file = path.join(root, createCase(root, 'cart/TC-1').file)
  const findings = await findingsIn(root)
  expect(findings).toEqual(Array.from({ length: 4 }, () => expect.stringContaining('TODO')))
  const filled = readFileSync(file, 'utf8').replaceAll('TODO', 'done')
  writeFileSync(file, filled)
  expect(await findingsIn(root)).toEqual([])
  for (const name of ['cart/TC-1', 'tc-1']) expect(() => createCase(root, name)).toThrow('exists already')
  expect(readFileSync(file, 'utf8')).toBe(filled)
})

test('no id reads or writes a file outside the cases folder', () => {
  const outer = project({ 'a.md': CASE, 'app/a.md': CASE })
  const root = path.join(outer, 'app')
  const outside = (): string[] =>
    readdirSync(outer, { recursive: true, encoding: 'utf8' }).filter(
      (file) => !file.startsWith(path.join('app', 'cases')),
    )
  const before = outside()
  const unit = fc.constantFrom('a', 'b', '../', '..\\', '/', '.', '.md', '*', '\0', outer)
  const property = fc.property(fc.string({ unit, maxLength: 4 }), (id) => {
    for (const use of [() => createCase(root, id), () => caseLoader(root)(id)]) {
      let outcome
      try {
        outcome = path.posix.normalize(use().file)
      } catch (error) {
        outcome = (error as { failureClass?: string }).failureClass
      }
      expect(outcome).toMatch(/^(?:usage|cases\/[^\\]+)$/)
    }
    expect(outside()).toEqual(before)
  })
  fc.assert(property, { seed: 1, numRuns: 200, examples: [['../a'], ['../b'], ['b/../../b'], ['b/a']] })
})
