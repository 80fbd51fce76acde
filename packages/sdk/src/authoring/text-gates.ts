// The gates that need no run.
import { droppedValues } from '@proofrun/ai'
import { caseText } from '@proofrun/profiles'
import { isProofrunError } from '@proofrun/results'
import { cardCounter } from '../lint/index.ts'
import { Origins } from '../lint/origins.ts'
import { type Linted, lintSource } from '../lint/source.ts'
import { parseSource } from '../lint/syntax.ts'
import type { Literal } from './literals.ts'
import { type Mark, type Outline, outlineOf } from './outline.ts'
import type { Refusal, TestRequest } from './types.ts'

/** A test file's text, before or after the write. */
export interface Version extends Outline, Linted {
  lines: string[]
  /** For a text that does not parse: what look like the titles of its tests. */
  likelyTitles: string[]
}

const LIKELY_TEST = /\b(?:test|it)(?:\.(?:only|skip|fixme|fail))?\(\s*(['"`])((?:(?!\1)[^\\\n])+)\1\s*,/g

export function readVersion(root: string, file: string, source: string): Version {
  const origins = new Origins(parseSource(file, source))
  const { text, errors } = origins.syntax
  return {
    ...outlineOf(origins),
    ...lintSource(file, origins, cardCounter(root)),
    lines: text.split('\n'),
    likelyTitles: errors.length > 0 ? Array.from(text.matchAll(LIKELY_TEST), (match) => match[2]!) : [],
  }
}

/** The items that `others` lacks. Each of `others` makes up for one only. */
function beyond<Item>(items: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const counts = new Map<string, number>()
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return items.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0
    counts.set(keyOf(item), left - 1)
    return left <= 0
  })
}

const titleOf = ({ path }: { path: string[] }): string => path.join(' > ')
const quoted = (texts: string[]): string => texts.map((text) => `"${text}"`).join(', ')

const addedMarks = (before: Version, after: Version): Mark[] =>
  beyond(after.marks, before.marks, (mark) => `${titleOf(mark)}\n${mark.text}`)

/** Also those that read as before, but whose condition now stands for something else. */
export const changedMarks = (before: Version, after: Version): Mark[] =>
  beyond(after.marks, before.marks, (mark) => `${titleOf(mark)}\n${mark.text}\n${mark.basis}`)

export const droppedTests = (titles: string[]): Refusal => ({
  gate: 'existing-tests',
  reason: `The file would lose ${quoted(titles)}. Send the whole file, with each test under its present title and groups.`,
  needsPerson: 'Only a person deletes, renames or skips a test.',
})

function lintGate(before: Version, after: Version): Refusal | undefined {
  const withCode = ({ waived, lines }: Version) =>
    waived.map((finding) => ({ finding, key: `${finding.rule} ${lines[finding.line - 1]!.trim()}` }))
  const added = beyond(withCode(after), withCode(before), ({ key }) => key).map(
    ({ finding: { reason: _reason, ...finding } }) => ({
      ...finding,
      message: `${finding.message} Only a person can waive this.`,
    }),
  )
  const findings = [...after.findings, ...added]
  const [first] = findings
  if (!first) return undefined
  const more = findings.length > 1 ? ` There are ${findings.length} findings in all.` : ''
  return {
    gate: 'lint',
    reason: `Line ${first.line}, ${first.rule}: ${first.message} ${first.fix}${more}`,
    findings,
  }
}

function existingGate(before: Version, after: Version): Refusal | undefined {
  const names = new Set(after.tests.map(({ path }) => path.at(-1)))
  const lost = [
    ...beyond(before.tests, after.tests, titleOf).map(titleOf),
    ...before.likelyTitles.filter((title) => !names.has(title)),
  ]
  if (lost.length > 0) return droppedTests(lost)
  const existing = new Set(before.tests.map(titleOf))
  for (const { from, to, path, text } of addedMarks(before, after)) {
    const hit = after.tests.find(
      (test) =>
        existing.has(titleOf(test)) &&
        test.from >= from &&
        test.to <= to &&
        path.every((title, at) => test.path[at] === title),
    )
    if (hit)
      return {
        ...droppedTests([]),
        reason: `With ${text} added, "${titleOf(hit)}" would no longer have to pass everywhere that it does now.`,
      }
  }
  return undefined
}

/** Without what a reader of the document does not see, and the numbers of its steps. */
function caseContent(root: string, id: string): string {
  try {
    return caseText(root, id)
      .replaceAll(/<!--[^]*?(?:-->|$)/g, '')
      .replaceAll(/^ *\d+[.)] /gm, '')
  } catch (error) {
    // The run reports a case that is not there.
    if (isProofrunError(error)) return ''
    throw error
  }
}

/** As in: write a test "guest checkout". */
const ASKED_TITLE =
  /\b(?:(?:an?|the|new|e2e|end-to-end) (?:test|group)(?: for)?|(?:call|name) it):? ["'“`]([^"“”`\n]+?)["'”`](?!\w)/gi

function valuesGate(
  root: string,
  { file, request, values = [], env, profile = [] }: TestRequest,
  before: Version,
  after: Version,
): Refusal | undefined {
  // A request may name the file, where to try it, a test, or a method to call. None of those is a value.
  const names = new Set([
    file,
    env,
    ...profile,
    file.split('/').at(-1)!,
    ...before.tests.flatMap((test) => [titleOf(test), ...test.path]),
  ])
  const code = after.lines.join('\n')
  const titles = new Set(after.tests.flatMap(({ path }) => path).map((title) => title.toLowerCase()))
  const words = request
    .replaceAll(ASKED_TITLE, (text, title: string) => (titles.has(title.toLowerCase()) ? '…' : text))
    .replaceAll(/`([\w.]+)(?:\(\))?`/g, (text, name: string) => (code.includes(`${name}(`) ? '…' : text))
    .replaceAll(/\b(?:test|group|file) (?:called|named|titled) (?:"[^"]*"|'[^']*'|“[^”]*”|`[^`]*`)/gi, '…')
    .replaceAll(/"[^"\n]*"|“[^“”\n]*”|`[^`\n]*`|(?<!\w)'[^'\n]*'/g, (text) =>
      names.has(text.slice(1, -1)) ? '…' : text,
    )
    .replaceAll(file, '…')
  // What another test says is no proof of this request. With no test changed, the change is in what they share.
  const changed = beyond(after.tests, before.tests, (test) => `${titleOf(test)}\n${test.case}\n${test.text}`)
  const tests = changed.length > 0 ? changed : after.tests
  const literals = [after, ...tests].flatMap((each) => each.literals)
  const textsOf = (kind: Literal['kind']): string[] =>
    literals.filter((each) => each.kind === kind).map(({ text }) => text)
  const cases = [...new Set(tests.flatMap((test) => test.case ?? []))]
  const texts = [...textsOf('value'), ...cases.map((id) => caseContent(root, id))]
  const keys = new Set(textsOf('key'))
  const dropped = droppedValues(words, values, texts, textsOf('time-limit')).filter(
    (value) => !keys.has(value),
  )
  if (dropped.length === 0) return undefined
  return {
    gate: 'values',
    reason: `The request states ${quoted(dropped)}, which the test leaves out. Use each value in the test's code or in its case document. A comment, a title, an unused variable or an unchanged test does not count. If the app shows another value, report that, and do not change the request.`,
    droppedValues: dropped,
  }
}

export function textRefusal(
  root: string,
  given: TestRequest,
  before: Version,
  after: Version,
): Refusal | undefined {
  return lintGate(before, after) ?? existingGate(before, after) ?? valuesGate(root, given, before, after)
}
