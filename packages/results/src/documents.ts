import { z } from 'zod'
import { usageError } from './error.ts'
import { readArtifact } from './folder/artifacts.ts'
import { parseJson, parseStored } from './folder/stored.ts'
import { isProblem } from './outcome.ts'
import type { Run } from './reporter.ts'
import { type A11yScan, a11yScanSchema } from './schema/a11y.ts'
import {
  type ConsoleRecord,
  consoleRecordSchema,
  type NetworkRecord,
  networkRecordSchema,
} from './schema/records.ts'
import type { AttemptResult, Result, TestResult } from './schema/result.ts'
import { plural } from './text.ts'
import { testsOf } from './totals.ts'

interface Contents {
  console: ConsoleRecord[]
  network: NetworkRecord[]
  aria: string
  a11y: A11yScan
  output: string
  variables: { step: number; title: string; variables: Record<string, string> }[]
}

export type DocumentKind = keyof Contents
export const DOCUMENT_KINDS: readonly DocumentKind[] = [
  'console',
  'network',
  'aria',
  'a11y',
  'variables',
  'output',
]

type Absence = 'empty' | 'not-captured' | 'unsupported' | 'unavailable' | 'failed'
type Found<Content> = { content: Content; partial?: true } | { absent: Absence; reason?: string }

/** One piece of a test's evidence, or the reason there is none. */
export type EvidenceDocument<Kind extends DocumentKind = DocumentKind> = {
  [Each in Kind]: { kind: Each } & Found<Contents[Each]>
}[Kind]

/** A test by its zero-based number or its id. */
export function findTest(result: Result, name: string): { index: number; test: TestResult } {
  const tests = testsOf(result)
  const index = /^\d+$/.test(name) ? Number(name) : tests.findIndex((test) => test.testId === name)
  const test = tests[index]
  if (test) return { index, test }
  throw usageError(
    `This run has no test "${name}": it has ${plural(tests.length, 'test')}, numbered from 0. List them with: npx proofrun inspect`,
  )
}

type Reader<Content> = (dir: string, attempt: AttemptResult, steps: Set<number> | undefined) => Found<Content>

function inSteps(steps: Set<number> | undefined, step: number | undefined): boolean {
  return !steps || (step !== undefined && steps.has(step))
}

function readRecords<Entry>(dir: string, name: string, schema: z.ZodType<Entry>): Entry[] | undefined {
  const bytes = readArtifact(dir, name)
  return bytes && parseStored(z.array(schema), parseJson(bytes.toString(), name), name)
}

function captured<Entry extends { step?: number }>(
  kind: 'console' | 'network',
  schema: z.ZodType<Entry>,
): Reader<Entry[]> {
  return (dir, attempt, steps) => {
    const capture = attempt.diagnostics?.[kind]
    if (!capture || capture.state === 'disabled') return { absent: 'not-captured' }
    if (capture.state === 'unavailable') return { absent: 'unavailable' }
    const records = capture.path ? readRecords(dir, capture.path, schema) : []
    if (!records) return { absent: 'unavailable' }
    const content = records.filter((record) => inSteps(steps, record.step))
    // Records were dropped, so finding none does not show that the app was quiet.
    if (capture.state === 'partial') return { content, partial: true }
    return content.length > 0 ? { content } : { absent: 'empty' }
  }
}

function saved(kind: string, absence: (attempt: AttemptResult) => Absence): Reader<string> {
  return (dir, attempt, steps) => {
    const evidence = attempt.evidence.findLast((each) => each.kind === kind && inSteps(steps, each.step))
    if (!evidence) return { absent: steps ? 'not-captured' : absence(attempt) }
    const content = readArtifact(dir, evidence.path)?.toString()
    return content === undefined ? { absent: 'unavailable' } : content ? { content } : { absent: 'empty' }
  }
}

/** A scan is of the final page, so it belongs to no step. An `a11y-error` says why one that was asked for is missing. */
const scanned: Reader<A11yScan> = (dir, { evidence }, steps) => {
  const found = evidence.findLast(({ kind }) => kind === 'a11y' || kind === 'a11y-error')
  if (!found || steps) return { absent: 'not-captured' }
  const text = readArtifact(dir, found.path)?.toString()
  if (text === undefined) return { absent: 'unavailable' }
  if (found.kind === 'a11y-error') return { absent: 'failed', reason: text }
  return { content: parseStored(a11yScanSchema, parseJson(text, found.path), found.path) }
}

const READERS: { [Kind in DocumentKind]: Reader<Contents[Kind]> } = {
  console: captured('console', consoleRecordSchema),
  network: captured('network', networkRecordSchema),
  aria: saved('aria', ({ status, execution }) =>
    isProblem(status) && (execution.browser ?? execution.apps) ? 'failed' : 'not-captured',
  ),
  a11y: scanned,
  output: saved('output', () => 'empty'),
  variables: (_dir, attempt, steps) => {
    const content = attempt.steps.flatMap(({ index, title, variables }) =>
      variables && inSteps(steps, index) ? [{ step: index, title, variables }] : [],
    )
    return content.length > 0 ? { content } : { absent: 'empty' }
  },
}

/** Reads one kind of a test's evidence: all of it, or what belongs to one step and the steps inside it. */
export function readDocument<Kind extends DocumentKind>(
  run: Run,
  attempt: AttemptResult,
  kind: Kind,
  step?: number,
): EvidenceDocument<Kind> {
  let steps: Set<number> | undefined
  if (step !== undefined) {
    if (!attempt.steps.some(({ index }) => index === step)) {
      throw usageError(
        `This test has no step ${step}: it has ${plural(attempt.steps.length, 'step')}, numbered from 0.`,
      )
    }
    steps = new Set([step])
    for (const { index, parent } of attempt.steps) if (inSteps(steps, parent)) steps.add(index)
  }
  return { kind, ...READERS[kind](run.dir, attempt, steps) }
}

export function formatConsoleRecord({ level, text }: ConsoleRecord): string {
  return `${level}: ${text}`
}

export function formatNetworkRecord({ method, url, status, error }: NetworkRecord): string {
  return `${method} ${url} → ${error ?? status ?? 'no answer'}`
}

/** The tests that name a case, each with its number in the run. */
export function findCaseTests(result: Result, id: string): { index: number; test: TestResult }[] {
  const tests = testsOf(result)
  const found = tests.flatMap((test, index) => (test.case === id ? { index, test } : []))
  if (found.length > 0) return found
  const known = [...new Set(tests.flatMap((test) => test.case ?? []))].join(', ') || 'none'
  throw usageError(`No test of this run has the case "${id}". Its cases: ${known}.`)
}
