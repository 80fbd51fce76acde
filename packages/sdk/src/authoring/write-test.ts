import path from 'node:path'
import { Locks } from '@proofrun/core'
import { isProofrunError, readRun } from '@proofrun/results'
import { type JobSettings, listTests, startJob } from '../jobs/index.ts'
import { contentOf, keepDraft, placeDraft, undoDraft, workFolder } from './draft.ts'
import { placeMistake } from './place.ts'
import { hasProved, runRefusal, testsIn, type Trial } from './run-gates.ts'
import { readVersion, textRefusal } from './text-gates.ts'
import type { Refusal, SetAside, TestRequest, Written } from './types.ts'

const SOURCE_LIMIT_KB = 200
/** Characters, of the request and its values together. */
const REQUEST_LIMIT = 20_000

type Passed = { testIds: string[]; runIds: string[] }

const CANCELLED: Refusal = { gate: 'cancelled', reason: 'The write was cancelled.' }
const CHANGED: Refusal = {
  gate: 'changed',
  reason: 'Someone else changed the file in the meantime, and their version stays. Read it, then try again.',
}

function settingsFor({ file, env, profile, runner, signal }: TestRequest): JobSettings {
  // Frozen pins write neither pins nor knowledge. The filters are emptied, since this process may have inherited some.
  return {
    files: [file],
    env,
    profile,
    runner,
    signal,
    pins: 'frozen',
    grep: '',
    tag: [],
    suite: [],
    lastFailed: false,
  }
}

async function runTwice(root: string, given: TestRequest, trial: Trial): Promise<Refusal | Passed> {
  const passed: Passed = { testIds: [], runIds: [] }
  for (const gate of ['first-run', 'second-run'] as const) {
    given.onProgress?.(gate === 'first-run' ? 'Running the test' : 'Running the test again')
    given.signal?.throwIfAborted()
    const { dir, error, output } = await startJob(root, settingsFor(given)).ended
    if (given.signal?.aborted) return CANCELLED
    if (dir === undefined) return { gate, reason: `${error}\n${output}`.trim() }
    const { result } = readRun(dir)
    const refusal = runRefusal(trial, result, gate)
    if (refusal) return { ...refusal, runId: result.runId }
    passed.runIds.push(result.runId)
    passed.testIds = testsIn(result, given.file)
      .filter(hasProved)
      .map(({ testId }) => testId)
  }
  return passed
}

async function tryOut(
  root: string,
  given: TestRequest,
  setAside: SetAside[],
): Promise<Refusal | (Passed & { created: boolean })> {
  const { file, source, signal } = given
  setAside.push(...undoDraft(root, { late: true }))
  const mistake = await placeMistake(root, file)
  if (mistake) return { gate: 'path', reason: mistake }
  const absolute = path.join(root, file)
  const old = contentOf(absolute)
  if (Math.max(Buffer.byteLength(source), old?.length ?? 0) > SOURCE_LIMIT_KB * 1000)
    return {
      gate: 'size',
      reason: `The file is over the limit of ${SOURCE_LIMIT_KB} kB. Put the test in a new one.`,
    }
  const before = readVersion(root, file, old?.toString() ?? '')
  const after = readVersion(root, file, source)
  const refusal = textRefusal(root, given, before, after)
  if (refusal) return refusal

  // The text does not show the tests that a loop or a table makes.
  if (old) given.onProgress?.('Listing the tests that the file has')
  signal?.throwIfAborted()
  const listed = old
    ? (await listTests(root, settingsFor(given))).tests.filter((test) => test.file === file)
    : []
  if (signal?.aborted) return CANCELLED
  if (contentOf(absolute)?.toString('base64') !== old?.toString('base64')) return CHANGED

  const undo = (): void => void setAside.push(...undoDraft(root))
  process.once('exit', undo)
  try {
    placeDraft(root, file, source)
    const outcome = await runTwice(root, given, { file, before, after, listed })
    if (!contentOf(absolute)?.equals(Buffer.from(source))) return CHANGED
    if ('gate' in outcome) return outcome
    keepDraft(root)
    return { created: !old, ...outcome }
  } finally {
    process.off('exit', undo)
    undo()
  }
}

/**
 * Writes a new test file, or a new version of one, and keeps it only if it clears every gate. Otherwise the
 * project is left as it was, but for the runs. Calls take turns, also those of other processes.
 */
export async function writeTest(root: string, request: TestRequest): Promise<Written> {
  const given = { ...request, file: request.file.replaceAll('\\', '/').replace(/^\.\//, '') }
  const { file, signal = new AbortController().signal } = given
  const setAside: SetAside[] = []
  const copies = () => setAside.length > 0 && { setAside }
  const refused = (refusal: Refusal): Written => ({ kept: false, file, ...refusal, ...copies() })
  if (given.request.trim() === '')
    return refused({
      gate: 'values',
      reason: 'Give the request in words, so that its values can be checked.',
    })
  if ([given.request, ...(given.values ?? [])].join('').length > REQUEST_LIMIT)
    return refused({
      gate: 'size',
      reason: `The request is over the limit of ${REQUEST_LIMIT.toLocaleString('en')} characters.`,
    })
  try {
    const outcome = await new Locks(workFolder(root)).hold('write', { signal }, () =>
      tryOut(root, given, setAside),
    )
    return 'gate' in outcome ? refused(outcome) : { kept: true, file, ...outcome, ...copies() }
  } catch (error) {
    if (signal.aborted) return refused(CANCELLED)
    if (isProofrunError(error)) return refused({ gate: 'first-run', reason: error.message })
    throw error
  }
}
