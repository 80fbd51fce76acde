import path from 'node:path'
import { type Attempt, type Call, command, now, show, type Target } from '@proofrun/core'
import { type Evaluation, messageOf, ProofrunError, relativePath, sha256 } from '@proofrun/results'
import { type Check, type Criterion, readArguments } from './arguments.ts'
import { decide, type Inquiry } from './decide.ts'
import { describeCriteria, describeEvidence } from './messages.ts'
import { type PinKey, pinsFileOf } from './pins/file.ts'
import type { CheckOptions, CheckResult } from './types.ts'
import { ENDINGS, isAboutPage, verdictAfter, verdictOf } from './verdict.ts'

/** The `ai` fixture of one attempt. */
export class Checker {
  readonly #page: Target
  readonly #shared: Pick<Inquiry, 'settings' | 'asker' | 'replies'>
  /** The claim and scope of each criterion so far. */
  readonly #seen: string[] = []

  constructor(page: Target, shared: Pick<Inquiry, 'settings' | 'asker' | 'replies'>) {
    this.#page = page
    this.#shared = shared
  }

  check(claim: unknown, options: CheckOptions | undefined): Promise<CheckResult> {
    const asserts = options?.mode !== 'advisory'
    return command({ kind: 'ai', title: `ai.check(${show(claim)})`, asserts }, async (call) => {
      let checkId: string | undefined
      try {
        const check = readArguments(claim, options, call.attempt.host.secrets)
        const keys = new Map(check.criteria.map((each) => [each, this.#keyOf(each, check, call.attempt)]))
        checkId = sha256(JSON.stringify([call.attempt.test.testId, ...keys.values()])).slice(0, 10)
        return await evaluate(
          { ...this.#shared, call, check, keys, target: check.within ?? this.#page },
          checkId,
        )
      } catch (error) {
        // A test that was cut short has its failure already.
        throw asserts && !call.scope.part.signal.aborted ? call.failTest(error, { checkId }) : error
      }
    })
  }

  #keyOf({ claim }: Criterion, { within }: Check, { test, host }: Attempt): PinKey {
    const scope = within?.steps && host.secrets.mask(within.label)
    const subject = JSON.stringify([claim, scope])
    this.#seen.push(subject)
    const occurrence = this.#seen.filter((each) => each === subject).length
    return {
      test: [...test.describePath, test.name].join(' > '),
      claim,
      scope,
      occurrence,
      variant: test.profile,
    }
  }
}

/** Decides one check and records it, however it ends. */
async function evaluate(inquiry: Inquiry, checkId: string): Promise<CheckResult> {
  const { call, check, settings } = inquiry
  const startedAt = now()
  const cost = { calls: 0, inputTokens: 0, outputTokens: 0, durationMs: 0 }
  const draft: Evaluation = {
    checkId,
    step: call.step,
    mode: check.mode,
    verdict: 'not_run',
    source: 'judge',
    criteria: [],
    evidence: [],
    ...cost,
  }
  let thrown: unknown
  try {
    await decide(inquiry, draft)
    Object.assign(draft, verdictOf(draft.criteria))
  } catch (error) {
    thrown = error
    Object.assign(draft, { verdict: verdictAfter(error, call.signal), error: messageOf(error) })
  }
  const evaluation = call.attempt.host.secrets.maskData({
    ...draft,
    durationMs: Math.round(now() - startedAt),
  })
  call.attempt.record({ evaluations: [evaluation] })

  const { verdict, source, criteria, error } = evaluation
  const required = check.mode === 'required'
  if (verdict === 'cancelled' || (verdict === 'not_run' && (required || !isAboutPage(thrown)))) throw thrown
  if (verdict !== 'pass' && required) throw failureOf(evaluation, call, settings.root)
  return { checkId, verdict, source, criteria, ...(error !== undefined && { error }) }
}

function failureOf(evaluation: Evaluation, { title, attempt }: Call, root: string): ProofrunError {
  const { failureClass, words } = ENDINGS[evaluation.verdict]!
  const locate = (artifact: string): string => relativePath(root, path.join(attempt.host.runDir, artifact))
  const pins = evaluation.source === 'pin' ? `\nPins: ${pinsFileOf(attempt.test.file)}` : ''
  const paragraphs = [
    `${attempt.host.secrets.mask(title)} ${words}.`,
    evaluation.error ?? describeCriteria(evaluation),
    describeEvidence(evaluation, locate) + pins,
  ]
  return new ProofrunError(failureClass, paragraphs.join('\n\n'))
}
