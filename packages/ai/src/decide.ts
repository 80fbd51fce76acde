import type { Call, Target } from '@proofrun/core'
import { type CriterionResult, type Evaluation, ProofrunError, usageError } from '@proofrun/results'
import type { Planning } from './act/planner.ts'
import type { Check, Criterion } from './arguments.ts'
import type { AiSettings } from './config.ts'
import { gatherEvidence, requireWholeTree } from './evidence.ts'
import type { Asker } from './judge/asker.ts'
import type { Calls } from './judge/calls.ts'
import { consult } from './judge/consult.ts'
import type { Replies } from './judge/replies.ts'
import type { Judged } from './judge/verify.ts'
import { describeNoJudge } from './messages.ts'
import { findPin, type PinKey } from './pins/entries.ts'
import { pinsFileOf, readPins } from './pins/file.ts'
import { unknownToken } from './pins/pattern.ts'
import { replay, resultOfReplay } from './pins/replay.ts'
import { describePin } from './pins/sentence.ts'
import { saveSnapshot } from './pins/snapshot.ts'
import type { Pinned, Trees } from './pins/types.ts'
import { settledTrees } from './settle.ts'

/** What every check of a worker uses. */
export interface Means {
  settings: AiSettings
  asker: Asker | undefined
  planning: Planning | undefined
  calls: Calls
  replies: Replies
}

/** One check, and all that is needed to decide it. */
export interface Inquiry extends Means {
  call: Call
  check: Check
  target: Target
  keys: ReadonlyMap<Criterion, PinKey>
}

/** A judge's pin that cleared the gate. */
export interface Offer {
  checkId: string
  criterion: string
  key: PinKey
  pinned: Pinned
}

/** Why pins have no part in a check. A pin speaks of the tree, so it cannot stand in for a judge that would see more. */
function obstacleOf({ check, settings }: Inquiry): 'evidence' | 'off' | undefined {
  if (check.kinds.some((kind) => kind !== 'aria')) return 'evidence'
  return settings.pins === 'off' ? 'off' : undefined
}

function pinsOf({ call, check, keys, settings }: Inquiry): Map<Criterion, Pinned> {
  const pins = new Map<Criterion, Pinned>()
  const file = pinsFileOf(call.attempt.test.file)
  const entries = readPins(settings.root, file)
  for (const [criterion, key] of keys) {
    const pinned = findPin(entries, key, file)
    if (!pinned) continue
    const token = unknownToken(pinned.pin, key.claim, check.values)
    if (token) {
      const subject = `The pin of ${JSON.stringify(key.claim)} in ${file}`
      throw usageError(`${subject} uses ${token}, and the check's \`values\` have none of that name.`)
    }
    pins.set(criterion, pinned)
  }
  return pins
}

function readPage({ call, check, target }: Inquiry, pins: Pinned[]): Promise<Trees> | undefined {
  if (check.kinds.every((kind) => kind === 'text')) return undefined
  const holds = (trees: Trees): boolean =>
    pins.every((pinned) => replay(pinned, trees, check.values).mismatches.length === 0)
  return settledTrees(target, call, check.timeout, holds)
}

/**
 * Fills in the evaluation's evidence, criteria and cost, and gives the pins to write if the test passes.
 * Throws when no verdict can be had.
 */
export async function decide(inquiry: Inquiry, evaluation: Evaluation): Promise<Offer[]> {
  const { call, check, target, keys, settings, asker } = inquiry
  const { criteria, values, timeout } = check
  const { checkId } = evaluation
  const obstacle = obstacleOf(inquiry)
  const pins = obstacle ? new Map<Criterion, Pinned>() : pinsOf(inquiry)
  const trees = await readPage(inquiry, [...pins.values()])
  const evidence = await gatherEvidence({ call, check, target, trees }, settings.config.maxEvidenceLength)
  evaluation.evidence = evidence.map(({ id, kind, path }) => ({ id, kind, path }))

  const results = criteria.map((criterion): CriterionResult => {
    const { variant: _profile, target: _target, ...key } = keys.get(criterion)!
    const pinned = pins.get(criterion)
    if (!pinned) return { ...undecided(criterion), ...(!obstacle && { pin: { ...key, state: 'missing' } }) }
    const result = resultOfReplay(criterion, replay(pinned, trees!, values), evidence[0]!)
    const state = result.verdict === 'pass' ? 'held' : 'stale'
    return { ...result, pin: { ...key, state, stored: describePin(pinned.pin) } }
  })
  evaluation.criteria = results
  const open = criteria.filter((_, index) => results[index]!.verdict !== 'pass')
  if (open.length > 0 && !obstacle)
    evaluation.snapshot = saveSnapshot(call.attempt, { trees: trees!, values })

  // One false criterion settles the check, so the others are not worth a call.
  const judgeMayOverrule = asker !== undefined && settings.pins === 'update'
  if (open.length === 0 || (!judgeMayOverrule && results.some(({ verdict }) => verdict === 'fail'))) {
    evaluation.source = 'pin'
    return []
  }
  if (!asker) throw new ProofrunError('evaluation_error', describeNoJudge(checkId, open, criteria, obstacle))
  requireWholeTree(evidence, settings.config.maxEvidenceLength)

  const grounds = {
    criteria: open,
    evidence,
    trees: check.kinds.includes('aria') ? trees : undefined,
    values,
  }
  const judged = await consult({ ...inquiry, ...grounds, asker, timeout }, evaluation)
  evaluation.criteria = results.map((result) =>
    overruled(
      result,
      judged.find(({ id }) => id === result.id),
    ),
  )
  return judged.flatMap(({ id, offer }, index) =>
    !obstacle && offer && 'pinned' in offer
      ? { checkId, criterion: id, key: keys.get(open[index]!)!, pinned: offer.pinned }
      : [],
  )
}

function undecided({ id, requirement }: Criterion): CriterionResult {
  return {
    id,
    requirement,
    verdict: 'inconclusive',
    reason: 'Neither a pin nor a judge decided it.',
    quotes: [],
  }
}

/** The judge's verdict in place of the pin's, with what both said. */
function overruled(before: CriterionResult, judged: Judged | undefined): CriterionResult {
  if (!judged) return before
  const { offer, ...result } = judged
  if (!before.pin) return result
  const stale =
    before.pin.state === 'stale'
      ? `\nThe judge was asked because the pin does not hold.\n${before.reason}`
      : ''
  const outcome = offer && ('pinned' in offer ? { offered: describePin(offer.pinned.pin) } : offer)
  return { ...result, reason: result.reason + stale, pin: { ...before.pin, ...outcome } }
}
