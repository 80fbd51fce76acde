import path from 'node:path'
import {
  type Attempt,
  type Call,
  type ExtensionMatcher,
  showGiven,
  type Target,
  targetOf,
} from '@proofrun/core'
import { ProofrunError, relativePath, type ScreenshotResult, usageError } from '@proofrun/results'
import { readArguments } from './arguments.ts'
import { readBaseline, writeBaseline } from './baseline-file.ts'
import { baselinePath } from './baseline-path.ts'
import { compare, type Comparison, type Tolerance, Undecodable } from './compare.ts'
import { describeDifference, listFiles, UNSTABLE } from './messages.ts'
import { isPdfPage } from './pdf/page.ts'
import { watchPdfPage } from './pdf/shots.ts'
import { type Shot, watchPictures } from './pictures.ts'
import type { ScreenshotsConfig } from './types.ts'
import { isUpdated, updateAdvice } from './update.ts'

export interface VisualSettings {
  config: ScreenshotsConfig
  root: string
  /** The `update-baselines` option: test titles, or `all`. */
  update: string[] | undefined
}

/** One `toHaveScreenshot`, with its arguments read. */
interface Job {
  call: Call
  root: string
  name: string
  baseline: string
  tolerance: Tolerance
  watch(done: (shot: Shot) => boolean | Promise<boolean>): Promise<Shot>
}

/** What an attempt's earlier screenshots mean for its next. */
interface History {
  unnamed: number
  written: Set<string>
}

export function screenshotMatcher({ config, root, update }: VisualSettings): ExtensionMatcher {
  const histories = new WeakMap<Attempt, History>()

  return async ({ subject, args, negated, timeoutMs }, call) => {
    const { attempt } = call
    const target = isPdfPage(subject) ? subject : pageOrLocator(subject)
    const given = readArguments(args, config, !isPdfPage(target) && !!target.steps)
    const { threshold, maxDiffPixels, maxDiffPixelRatio, perPlatform, timeout, ...picture } = given.options
    const history = histories.get(attempt) ?? { unnamed: 0, written: new Set() }
    histories.set(attempt, history)

    const name = given.name === undefined ? nextNumber(history, call) : attempt.host.secrets.mask(given.name)
    const baseline = baselinePath({
      test: attempt.test,
      name,
      browserName: attempt.variant.target ?? attempt.variant.browsers.driver.browserName,
      platform: perPlatform ? process.platform : undefined,
    })
    const job: Job = {
      call,
      root,
      name: String(name),
      baseline,
      tolerance: { threshold, maxDiffPixels, maxDiffPixelRatio },
      watch: (done) =>
        isPdfPage(target)
          ? watchPdfPage(target, call, picture, done)
          : watchPictures(target, call, { ...picture, timeout: timeout ?? timeoutMs }, done),
    }

    // A name's second use is compared with its first, as it will be on every later run.
    if (!negated && isUpdated(attempt.test, update) && !history.written.has(baseline)) {
      await write(job)
      history.written.add(baseline)
      return
    }
    const expected = readBaseline(root, baseline)
    await (expected ? assertAgainst(expected, job, negated) : failAsMissing(job, negated))
  }
}

function pageOrLocator(subject: unknown): Target {
  const target = targetOf(subject)
  if (target) return target
  const pdfHint = 'pageCount' in Object(subject) ? ' Of a PDF it takes one page: .page(1).' : ''
  throw usageError(`toHaveScreenshot takes a Page or a Locator, but got ${showGiven(subject)}.${pdfHint}`)
}

function nextNumber(history: History, call: Call): number {
  if (!call.scope.signal) return ++history.unnamed
  throw usageError('Inside toPass or expect.poll a screenshot needs a name: each try would get a new number.')
}

async function write(job: Job): Promise<void> {
  const { picture, stable } = await job.watch((shot) => shot.stable)
  const actual = job.call.attempt.save(picture, 'png')
  if (!stable) {
    job.call.attempt.record({ evidence: [{ kind: 'screenshot', path: actual, step: job.call.step }] })
    throw failure(job, `No baseline was written. ${UNSTABLE}`, { actual })
  }
  writeBaseline(job.root, job.baseline, picture)
  record(job, { status: 'written', actual })
}

async function failAsMissing(job: Job, negated: boolean): Promise<never> {
  const { attempt } = job.call
  const { picture, stable } = await job.watch((shot) => shot.stable)
  const actual = attempt.save(picture, 'png')
  record(job, { status: 'missing', actual, stable, ...(negated && { negated }) })
  const advice = negated
    ? '.not never writes one. It needs a toHaveScreenshot of the same name earlier in this test.'
    : stable
      ? adviceFor(attempt)
      : UNSTABLE
  throw failure(job, 'There is no baseline to compare with.', { actual }, advice)
}

async function assertAgainst(baseline: Buffer, job: Job, negated: boolean): Promise<void> {
  const { attempt } = job.call
  let comparison!: Comparison
  const holds = (stable: boolean): boolean => (negated ? stable && !comparison.matches : comparison.matches)
  const { picture, stable } = await job.watch(async (shot) => {
    if (!shot.stable) comparison = await compareWith(baseline, shot.picture, job)
    return holds(shot.stable)
  })

  const { matches, difference } = comparison
  const files = {
    expected: attempt.save(baseline, 'png'),
    actual: attempt.save(picture, 'png'),
    ...(!matches && { diff: attempt.save(await difference.draw(), 'png') }),
  }
  record(job, {
    status: matches ? 'matched' : 'different',
    ...files,
    diffPixels: difference?.diffPixels ?? 0,
    ...(!matches && { stable }),
    ...(negated && { negated }),
  })
  if (holds(stable)) return
  if (matches) throw failure(job, 'The picture matches its baseline, and it should not.', files)
  if (negated) throw failure(job, UNSTABLE, files)
  throw failure(job, describeDifference(difference), files, stable ? adviceFor(attempt) : UNSTABLE)
}

const adviceFor = ({ test, host }: Attempt): string => updateAdvice(test, path.basename(host.runDir))

function compareWith(baseline: Buffer, picture: Buffer, job: Job): Promise<Comparison> {
  return compare(baseline, picture, job.tolerance).catch((error: unknown) => {
    if (!(error instanceof Undecodable)) throw error
    throw usageError(`The baseline ${job.baseline} could not be decoded: ${error.message}.`)
  })
}

function record({ call, name, baseline }: Job, result: Omit<ScreenshotResult, 'name' | 'baseline'>): void {
  call.attempt.record({ screenshots: [{ name, step: call.step, baseline, ...result }] })
}

function failure(
  { call, root, baseline }: Job,
  problem: string,
  { actual, diff }: Pick<ScreenshotResult, 'actual' | 'diff'>,
  advice?: string,
): ProofrunError {
  const fromRoot = (artifact: string | undefined): string | undefined =>
    artifact && relativePath(root, path.join(call.attempt.host.runDir, artifact))
  const files = listFiles({ Baseline: baseline, Actual: fromRoot(actual), Diff: fromRoot(diff) })
  const paragraphs = [`${call.title} failed.\n${problem}`, files, advice]
  return new ProofrunError('check_failed', paragraphs.filter(Boolean).join('\n\n'))
}
