import type { Call, Target } from '@proofrun/core'
import { type CriterionResult, type Evaluation, ProofrunError, usageError } from '@proofrun/results'
import type { Check, Criterion } from './arguments.ts'
import type { AiSettings } from './config.ts'
import { gatherEvidence } from './evidence.ts'
import type { Asker } from './judge/asker.ts'
import { consult } from './judge/consult.ts'
import type { Replies } from './judge/replies.ts'
import { describeNoJudge } from './messages.ts'
import { findPin, type PinKey, pinsFileOf, readPins } from './pins/file.ts'
import { unknownToken } from './pins/pattern.ts'
import { replay, resultOfReplay } from './pins/replay.ts'
import type { Pinned, Trees } from './pins/types.ts'
import { settledTrees } from './settle.ts'

/** One check, and all that is needed to decide it. */
export interface Inquiry {
  call: Call
  check: Check
  target: Target
  keys: ReadonlyMap<Criterion, PinKey>
  settings: AiSettings
  asker: Asker | undefined
  replies: Replies
}

/** A pin speaks of the tree, so it cannot stand in for a judge that would see more. */
const isPinnable = ({ kinds }: Check): boolean => kinds.every((kind) => kind === 'aria')

function pinsOf({ call, check, keys, settings }: Inquiry): Map<Criterion, Pinned> {
  const pins = new Map<Criterion, Pinned>()
  if (settings.pins === 'off' || !isPinnable(check)) return pins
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
  const limitMs = Math.min(call.attempt.host.timeouts.assertion || Infinity, check.timeout || Infinity)
  return settledTrees(target, call, limitMs === Infinity ? 0 : limitMs, holds)
}

/** Fills in the evaluation's evidence, criteria and cost. Throws when no verdict can be had. */
export async function decide(inquiry: Inquiry, evaluation: Evaluation): Promise<void> {
  const { call, check, target, keys, settings, asker, replies } = inquiry
  const { criteria, values } = check
  const pins = pinsOf(inquiry)
  const trees = await readPage(inquiry, [...pins.values()])
  const evidence = await gatherEvidence({ call, check, target, trees }, settings.config.maxEvidenceLength)
  evaluation.evidence = evidence.map(({ id, kind, path }) => ({ id, kind, path }))

  const replayed = [...pins].map(([criterion, pinned]) =>
    resultOfReplay(criterion, replay(pinned, trees!, values), evidence[0]!),
  )
  const judgeMayOverrule = asker !== undefined && settings.pins === 'update'
  const final = replayed.filter(({ verdict }) => verdict === 'pass' || !judgeMayOverrule)
  const open = criteria.filter(({ id }) => !final.some((result) => result.id === id))
  evaluation.criteria = final
  // One false criterion settles the check, so the others are not worth a call.
  if (open.length === 0 || final.some(({ verdict }) => verdict === 'fail')) {
    evaluation.source = 'pin'
    return
  }

  if (!asker) {
    const unpinned = open.map((criterion) => keys.get(criterion)!)
    const obstacle = !isPinnable(check) ? 'evidence' : settings.pins === 'off' ? 'off' : undefined
    const message = describeNoJudge(unpinned, pinsFileOf(call.attempt.test.file), obstacle)
    throw new ProofrunError('evaluation_error', message)
  }
  const tree = check.kinds.includes('aria') ? trees!.scope : undefined
  const limitMs = check.timeout ?? call.attempt.host.timeouts.ai
  const consultation = { call, asker, replies, limitMs, criteria: open, evidence, tree, values }
  const judged = (await consult(consultation, evaluation)).map((result) => withStalePin(result, replayed))
  evaluation.criteria = criteria.flatMap(({ id }) => [...final, ...judged].filter((each) => each.id === id))
}

function withStalePin(judged: CriterionResult, replayed: readonly CriterionResult[]): CriterionResult {
  const stale = replayed.find(({ id }) => id === judged.id)
  if (!stale) return judged
  return {
    ...judged,
    reason: `${judged.reason}\nThe judge was asked because the pin does not hold.\n${stale.reason}`,
  }
}
