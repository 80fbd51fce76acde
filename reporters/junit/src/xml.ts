import { createRequire } from 'node:module'
import { mapText, printable, type Result } from '@proofrun/results'
import type * as XmlBuilder from 'xmlbuilder'
import {
  type Case,
  type CaseOutcome,
  type JUnitContext,
  OUTCOME_TAGS,
  type OutcomeTag,
  suitesOf,
} from './cases.ts'
import { classnameOf, uniqueNames } from './names.ts'

const RUN_SUITE = 'proofrun'

/** A result as JUnit XML. Pure. */
export function junitXml(result: Result, context: JUnitContext = {}): string {
  const suites = mapText(suitesOf(result, context), printable)
  const nameOf = uniqueNames()
  const totals = totalsOf(suites.flatMap((suite) => suite.cases))
  const root = loadXmlBuilder().create('testsuites', { version: '1.0', encoding: 'UTF-8' })
  root.att({ name: RUN_SUITE, ...totals, time: seconds(result.durationMs) })

  for (const { file, cases } of suites) {
    const classname = classnameOf(file ?? RUN_SUITE)
    const suite = root.ele('testsuite', {
      name: file ?? RUN_SUITE,
      ...totalsOf(cases),
      skipped: count(cases, 'skipped'),
      time: seconds(cases.reduce((total, each) => total + each.durationMs, 0)),
      timestamp: result.startedAt.slice(0, 'YYYY-MM-DDThh:mm:ss'.length),
    })
    for (const { name, durationMs, outcomes, output } of cases) {
      const element = suite.ele('testcase', {
        classname,
        name: nameOf(classname, name),
        time: seconds(durationMs),
        file: context.fileAttribute ? file : undefined,
      })
      for (const tag of OUTCOME_TAGS) {
        for (const outcome of outcomes) if (outcome.tag === tag) addOutcome(element, outcome)
      }
      if (output) element.ele('system-out', {}, output)
    }
  }
  return `${root.end({ pretty: true })}\n`
}

/** Every worker loads the config, and so this file, but only one process writes XML, and it cannot await. */
function loadXmlBuilder(): typeof XmlBuilder {
  const require = createRequire(import.meta.url)
  return require('xmlbuilder') as typeof XmlBuilder
}

function addOutcome(parent: XmlBuilder.XMLElement, { tag, type, message, text, output }: CaseOutcome): void {
  const element = parent.ele(tag, { message, type })
  if (/^(rerun|flaky)/.test(tag)) {
    element.ele('stackTrace', {}, text)
    if (output) element.ele('system-out', {}, output)
  } else if (text) element.txt(text)
}

function count(cases: Case[], tag: OutcomeTag): number {
  return cases.filter(({ outcomes }) => outcomes.some((outcome) => outcome.tag === tag)).length
}

function totalsOf(cases: Case[]): Record<'tests' | 'failures' | 'errors', number> {
  return { tests: cases.length, failures: count(cases, 'failure'), errors: count(cases, 'error') }
}

/** The schemas allow no minus sign, which a clock that was set back would give. */
function seconds(ms: number): string {
  return (Math.max(0, ms) / 1000).toFixed(3)
}
