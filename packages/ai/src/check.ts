import path from 'node:path'
import { type Attempt, type Call, command, now, show, type Target } from '@proofrun/core'
import { type Evaluation, messageOf, ProofrunError, relativePath } from '@proofrun/results'
import { readArguments } from './arguments.ts'
import { decide, type Inquiry, type Means, type Offer } from './decide.ts'
import { describeCriteria, describeEvidence } from './messages.ts'
import { type PinKey, withOffers } from './pins/entries.ts'
import { changePins, pinsFileOf } from './pins/file.ts'
import { idOf, nextKey } from './pins/key.ts'
import type { CheckOptions, CheckResult } from './types.ts'
import { ENDINGS, isAboutPage, verdictAfter, verdictOf } from './verdict.ts'

/** The checks of one attempt. */
export class Checker {
  readonly #page: Target
  readonly #means: Means
  readonly #offers: Offer[] = []
  /** Of each criterion so far. */
  readonly #keys: PinKey[] = []

  constructor(page: Target, means: Means) {
    this.#page = page
    this.#means = means
  }

  check(claim: unknown, options: CheckOptions | undefined): Promise<CheckResult> {
    const asserts = options?.mode !== 'advisory'
    return command({ kind: 'ai', title: `ai.check(${show(claim)})`, asserts }, async (call) => {
      let checkId: string | undefined
      try {
        const check = readArguments(claim, options, call.attempt.host.secrets)
        const keys = new Map(
          check.criteria.map((each) => [each, nextKey(this.#keys, each.claim, check.within, call.attempt)]),
        )
        checkId = idOf([call.attempt.test.testId], keys.values())
        return await evaluate(
          { ...this.#means, call, check, keys, target: check.within ?? this.#page },
          checkId,
          this.#offers,
        )
      } catch (error) {
        // A test that was cut short has its failure already.
        throw asserts && !call.scope.part.signal.aborted ? call.failTest(error, { checkId }) : error
      }
    })
  }

  /** Writes the pins that the judge offered. Only a test that passed shows that its pages were as meant. */
  writePins(attempt: Attempt): void {
    const { root, pins, profiles, targets } = this.#means.settings
    if (pins !== 'update' || this.#offers.length === 0) return
    const file = pinsFileOf(attempt.test.file)
    changePins(root, file, (entries) => withOffers(entries, this.#offers, this.#keys, { profiles, targets }))
    attempt.record({
      pinsWritten: this.#offers.map(({ checkId, criterion }) => ({ checkId, criterion, file })),
    })
  }
}

/** Decides one check and records it, however it ends. */
async function evaluate(inquiry: Inquiry, checkId: string, offers: Offer[]): Promise<CheckResult> {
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
    offers.push(...(await decide(inquiry, draft)))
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
  const results = criteria.map(({ pin: _pin, ...result }) => result)
  return { checkId, verdict, source, criteria: results, ...(error !== undefined && { error }) }
}

function failureOf(evaluation: Evaluation, { title, attempt }: Call, root: string): ProofrunError {
  const { failureClass, words } = ENDINGS[evaluation.verdict]!
  const locate = (artifact: string): string => relativePath(root, path.join(attempt.host.runDir, artifact))
  const repin = 'If the page is right and the pin is out of date: npx proofrun pins pending'
  const pins = evaluation.source === 'pin' ? `\nPins: ${pinsFileOf(attempt.test.file)}\n${repin}` : ''
  const paragraphs = [
    `${attempt.host.secrets.mask(title)} ${words}.`,
    evaluation.error,
    describeCriteria(evaluation),
    describeEvidence(evaluation, locate) + pins,
  ]
  return new ProofrunError(failureClass, paragraphs.filter(Boolean).join('\n\n'))
}
