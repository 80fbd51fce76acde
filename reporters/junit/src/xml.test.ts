import { notRunOutcome } from '@proofrun/results'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyRun, anyText, SEEDED } from '../../../packages/results/src/testing/arbitraries.ts'
import { writeRun } from '../../../packages/results/src/testing/folders.ts'
import {
  failing,
  failure,
  oneFile,
  PASSED,
  resultOf,
  type RunPlan,
  SKIPPED,
  testPlan,
} from '../../../packages/results/src/testing/logs.ts'
import { shopRun } from '../../../packages/results/src/testing/shop-run.ts'
import { complaints, HAS_XMLLINT, SCHEMAS, textAt } from './testing/xmllint.ts'
import { junitXml } from './xml.ts'

const xmlOf = (plan: RunPlan, output = ''): string => junitXml(resultOf(plan), { outputOf: () => output })
const all = (xml: string, pattern: RegExp): string[] =>
  Array.from(xml.matchAll(pattern), ([, found]) => found!)
const namesIn = (xml: string): string[] => all(xml, /<testcase (classname="[^"]*" name="[^"]*")/g)
const outcomesIn = (xml: string): string[] => all(xml, /<(failure|error|skipped|rerun\w+|flaky\w+)\b/g)

function withText(text: string): string {
  return xmlOf(oneFile(testPlan(text, failing('test_error', text))), text)
}

function samples(): string[] {
  const generated = fc.sample(fc.tuple(anyRun, anyText), SEEDED).map(([plan, output]) => xmlOf(plan, output))
  const faults = ['\x1b', 'a\0b', '\uffff', '\ud800', 'a]]>b', ''].map(withText)
  return [...generated, ...faults, junitXml(writeRun(shopRun).result)]
}

test.each([
  ['passed', [PASSED], []],
  ['skipped', [SKIPPED], ['skipped']],
  ['failed', [failing('check_failed')], ['failure']],
  ['error', [failing('session_lost')], ['error']],
  ['inconclusive', [failing('evaluation_inconclusive')], ['error']],
  ['not run', [], ['error']],
  ['flaky', [failing('session_lost'), failing('timeout'), PASSED], ['flakyFailure', 'flakyError']],
  ['failed twice', [failing('timeout'), failing('timeout')], ['failure', 'rerunFailure']],
  ['in error twice', [failing('session_lost'), failing('session_lost')], ['error', 'rerunError']],
])('a test that is %s', (name, attempts, tags) => {
  expect(outcomesIn(xmlOf(oneFile(testPlan('other', PASSED), testPlan(name, ...attempts))))).toEqual(tags)
})

test('names are distinct, and the same whatever the outcome', () => {
  const titles = ['pays', 'pays (2)', 'pays [admin]', '\x1b[1mpays']
  const [passed, failed] = [PASSED, failing('timeout')].map((outcome) =>
    namesIn(
      xmlOf({
        files: [{ file: 'tests/cart.e2e.ts', tests: titles.map((title) => testPlan(title, outcome)) }],
      }),
    ),
  )
  const names = ['pays', 'pays (2)', 'pays [admin]', 'pays (3)']
  expect(passed).toEqual(names.map((name) => `classname="tests.cart_e2e_ts" name="${name}"`))
  expect(failed).toEqual(passed)
})

test.each<[string, RunPlan, string]>([
  [
    'a rejected promise after a pass',
    { files: [{ file: 'a', tests: [testPlan('t', PASSED)], unhandled: failure('test_error') }] },
    'test_error',
  ],
  ['a beforeAll that throws', oneFile(testPlan('t', notRunOutcome(failure('setup_failed')))), 'setup_failed'],
  [
    'a missing module',
    { files: [{ file: 'a', failure: failure('collection_failed') }] },
    'collection_failed',
  ],
  ['a bad config', { main: [{ type: 'run.failed', failure: failure('usage') }] }, 'usage'],
])('%s exits 2 and is an error in the XML', (_name, plan, type) => {
  expect(resultOf(plan).exitCode).toBe(2)
  expect(all(xmlOf(plan), /<error [^>]*type="(\w+)"/g)).toEqual([type])
})

test('an exit code that nothing explains is still an error', () => {
  const result = { ...resultOf(oneFile(testPlan('t', PASSED))), exitCode: 2 }
  expect(outcomesIn(junitXml(result))).toEqual(['error'])
})

test('500,000 lines of output are capped, with a note', () => {
  const xml = xmlOf(oneFile(testPlan('t', PASSED)), 'a line\n'.repeat(500_000))
  expect(xml.length).toBeLessThan(60_000)
  expect(xml).toContain('[3450000 more characters left out]')
})

test('any run has a failure or an error exactly when its exit code is not 0, and unique names', () => {
  fc.assert(
    fc.property(anyRun, (plan) => {
      const xml = xmlOf(plan)
      const problems = outcomesIn(xml).filter((tag) => tag === 'failure' || tag === 'error')
      expect(problems.length > 0).toBe(resultOf(plan).exitCode !== 0)
      const [, tests, failures, errors] = /tests="(\d+)" failures="(\d+)" errors="(\d+)"/
        .exec(xml)!
        .map(Number)
      expect([tests, failures! + errors!]).toEqual([new Set(namesIn(xml)).size, problems.length])
    }),
    SEEDED,
  )
})

test('no text brings in a forbidden character or CDATA', () => {
  for (const xml of samples()) {
    expect(xml.replace(/[\t\n]/g, '')).not.toMatch(/[\p{Cc}\p{Cs}\ufffe\uffff]|<!\[CDATA/u)
    // XML forbids this in text and allows it in an attribute.
    expect(xml.replace(/<[^"<>]*(?:"[^"]*"[^"<>]*)*>/g, '|')).not.toContain(']]>')
  }
})

describe.skipIf(!HAS_XMLLINT)('read by xmllint', () => {
  test('any text gives well-formed XML', () => {
    expect(complaints(samples())).toEqual([])
  })

  test('legal text reads back unchanged', () => {
    const legal = anyText.map((text) => text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ''))
    const texts = ['a]]>b', ' &amp; &#1; "\'<>\t\r\n😀 ', fc.sample(legal, SEEDED).join('')]
    for (const text of texts) {
      const xml = withText(text)
      for (const xpath of ['//testcase/@name', '//failure', '//system-out'])
        expect(textAt(xml, xpath)).toBe(text)
    }
  })
})

describe.skipIf(!SCHEMAS)('against the schemas in PROOFRUN_JUNIT_SCHEMAS', () => {
  test("the file fits Jenkins's", () => {
    expect(complaints(samples(), 'junit-10.xsd')).toEqual([])
  })

  test("each suite alone fits Surefire's", () => {
    const suites = samples().flatMap((xml) => all(xml, /(<testsuite .*?<\/testsuite>)/gs))
    expect(suites.length).toBeGreaterThan(SEEDED.numRuns)
    expect(complaints(suites, 'surefire-test-report.xsd')).toEqual([])
  })
})
