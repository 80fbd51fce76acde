import { isUtf8 } from 'node:buffer'
import {
  attachmentsOf,
  diffRuns,
  DOCUMENT_KINDS,
  runStatusSchema,
  testsOf,
  usageError,
} from '@proofrun/results'
import {
  caseOf,
  documentOf,
  evidenceOf,
  findArtifact,
  openProjectRun,
  type OpenRun,
  overviewOf,
  pointInTime,
  projectRuns,
  SINCE_ADVICE,
  testOf,
} from '@proofrun/sdk/runs'
import { z } from 'zod'
import type { Answer } from '../answer.ts'
import { pictureOf } from '../picture.ts'
import { attemptInput, indexInput, nameInput, runIdInput, runInput, testInput, tool } from '../tool.ts'
import { STILL_RUNNING } from '../waiting.ts'

const IMAGE = /\.(?:png|jpe?g|webp|gif)$/

export function overviewAnswer(run: OpenRun, skip = 0): Answer {
  const data = overviewOf(run, { offset: skip })
  const [first] = data.tests
  const notes = [
    data.more?.tests !== undefined &&
      `${data.more.tests} more tests did not pass: get_overview with skip: ${skip + data.tests.length}.`,
    data.status === 'running'
      ? STILL_RUNNING
      : first && `Next: get_test or get_evidence, with test: ${first.index}.`,
  ]
  return { data, notes }
}

export const list_runs = tool({
  title: 'List runs',
  guide:
    'Each has its runId, status and counts. With "test", the answer also has the history of those tests, which shows flakiness.',
  input: {
    status: z.enum(runStatusSchema.options).optional(),
    test: nameInput.optional().describe('Only runs with a test whose id contains this text'),
    target: nameInput.optional().describe("Only runs with a test on this one of the config's targets"),
    since: z
      .string()
      .refine((text) => pointInTime(text) !== undefined, SINCE_ADVICE)
      .optional()
      .describe('An ISO date, with or without a time, or an age such as 12h or 7d'),
    limit: z.int().min(1).default(10),
  },
  async answer({ since, limit, ...filter }, { root }) {
    const data = await projectRuns(root, {
      ...filter,
      limit,
      since: since === undefined ? undefined : pointInTime(since),
    })
    return { data, notes: [data.runs.length === limit && 'There may be older runs: raise "limit".'] }
  },
})

export const get_overview = tool({
  title: 'Overview of a run',
  guide:
    'Start here. It has the status, the counts, "caveats" (what makes green mean less), "problems" of the run or of files, and each test that did not pass. A test\'s "index" is what get_test and get_evidence take; "evidence" lists the kinds and artifacts that it has.',
  input: {
    run: runInput,
    skip: indexInput.optional().describe('Pass over this many of the tests that did not pass'),
    all: z
      .boolean()
      .optional()
      .describe('Instead, list every test with its index and status, passed ones too'),
    case: nameInput.optional().describe('Instead, give the tests of this case in full'),
  },
  async answer({ run: name, skip, all, case: id }, { root }) {
    if ([skip, all, id].filter(Boolean).length > 1)
      throw usageError('Give only one of "skip", "all" and "case".')
    const run = await openProjectRun(root, name)
    if (id !== undefined) return { data: caseOf(run, id) }
    if (!all) return overviewAnswer(run, skip)
    const tests = testsOf(run.result).map(({ testId, status }, index) => ({ index, testId, status }))
    return { data: { run: run.name, tests } }
  },
})

export const get_test = tool({
  title: 'One test',
  guide:
    'The failure has its class, expected and received values, and a code frame. "check_failed" means that the app differs from what the test expects; "not_found" and "ambiguous" are about a locator; "evaluation_failed" means that an ai.check did not hold. A "stale" pin is one that the page contradicts: suspect the app first. Each "artifacts/…" path can be given to get_evidence as "artifact".',
  input: { run: runInput, test: testInput, attempt: attemptInput },
  async answer({ run: name, test: which, attempt: number }, { root }) {
    const run = await openProjectRun(root, name)
    const { test, attempt } = testOf(run, which, number)
    const hasScreenshot = attempt.evidence.some(({ kind }) => kind === 'screenshot')
    const kinds = [...(hasScreenshot ? ['screenshot'] : []), ...evidenceOf(attempt).kinds]
    const notes = [
      run.changed.includes(test.file) && 'Its file has changed since this run.',
      kinds.length > 0 && `For get_evidence it has the kinds ${kinds.join(', ')}.`,
    ]
    return { data: attempt, notes }
  },
})

async function artifactAnswer(run: OpenRun, sha: string, tile: number | undefined): Promise<Answer> {
  const { path: artifact, content } = findArtifact(run, sha)
  if (IMAGE.test(artifact)) return { data: { artifact }, picture: await pictureOf(content, { tile }) }
  if (isUtf8(content)) return { data: { artifact, content: content.toString() } }
  const data = { artifact, dir: run.dir, bytes: content.length }
  return { data, notes: ['It is neither an image nor text, so only its place is given.'] }
}

export const get_evidence = tool({
  title: 'Evidence',
  guide: `Give "test" and "kind", or else "artifact". Kinds: screenshot (the page at the failure, as an image), aria (its accessibility tree, best for mending a locator), console, network, variables (what steps typed, expected and received), output (what the test printed), a11y (an axe scan). Evidence that is not there has "absent", with the reason: "empty" means that it was captured and the app was quiet.`,
  input: {
    run: runInput,
    test: testInput.optional(),
    kind: z.enum(['screenshot', ...DOCUMENT_KINDS]).optional(),
    step: indexInput.optional().describe('Only what belongs to this step of get_test'),
    attempt: attemptInput,
    artifact: z
      .string()
      .regex(/^(?:artifacts\/)?[\da-f]{4,64}(?:\.\w+)?$/, 'Give an artifact from get_overview or get_test')
      .optional()
      .describe("An image or attachment by the start of its hash, such as a baseline's diff"),
    tile: indexInput.optional().describe('Which piece of a tall image, from the top'),
  },
  async answer({ run: name, artifact, tile, ...address }, { root }) {
    const { test, kind, step, attempt } = address
    const run = await openProjectRun(root, name)
    if (artifact !== undefined && kind === undefined) return artifactAnswer(run, artifact, tile)
    if (artifact !== undefined || test === undefined || kind === undefined)
      throw usageError('Give "test" and "kind", or else "artifact": get_overview lists what each test has.')
    if (kind !== 'screenshot') return { data: documentOf(run, { test, kind, step, attempt }) }

    const found = testOf(run, test, attempt).attempt
    const shot = found.evidence.findLast((each) => each.kind === kind && (step ?? each.step) === each.step)
    const others = attachmentsOf(found).some(({ path }) => path !== shot?.path && IMAGE.test(path))
    const notes = [others && 'The test has other images: give one from get_test as "artifact".']
    return {
      ...(shot ? await artifactAnswer(run, shot.path, tile) : { data: { kind, absent: 'not-captured' } }),
      notes,
    }
  },
})

export const diff_runs = tool({
  title: 'Compare runs',
  guide:
    'It lists new failures, fixes, added and removed tests, changed verdicts and screenshots, healed steps and slow-downs. "notes" says when the two are not comparable.',
  input: { before: runIdInput.describe('A run id from list_runs'), after: runInput },
  async answer({ before, after }, { root }) {
    return {
      data: diffRuns((await openProjectRun(root, before)).result, (await openProjectRun(root, after)).result),
    }
  },
})
