import { existsSync } from 'node:fs'
import path from 'node:path'
import { type Secrets, suggest } from '@proofrun/core'
import {
  type Location,
  type PinUse,
  pinUsesOf,
  type Run,
  type TestResult,
  testsOf,
  usageError,
} from '@proofrun/results'
import { describeTrees } from '../evidence.ts'
import { addCommand } from '../messages.ts'
import { findEntry, findPin, type Matrix, type PinKey, withOffers } from '../pins/entries.ts'
import { describeMismatches } from '../pins/evaluate.ts'
import { changePins, pinsFileOf, readPins, testFileOf } from '../pins/file.ts'
import { gatePin } from '../pins/gate.ts'
import { replay } from '../pins/replay.ts'
import { parsePin } from '../pins/schema.ts'
import { readSnapshot } from '../pins/snapshot.ts'
import { type ListedPin, listedPin } from './list.ts'

/** A project, as far as its pins are concerned. */
export interface PinsProject extends Matrix {
  root: string
  secrets: Secrets
}

/** A claim that no pin decides on the page that a run saw. */
export interface PendingPin {
  checkId: string
  criterion: string
  testId: string
  location: Location
  claim: string
  scope?: string
  values: Record<string, string>
  /** Why it is pending. */
  reason: string
  /** The accessibility tree that the check saw. */
  tree: string
  /** Where the run folder keeps that. */
  evidence: string
  command: string
}

interface Use extends PinUse {
  test: TestResult
  key: PinKey
  file: string
}

function usesIn({ result }: Run): Use[] {
  return testsOf(result).flatMap((test) =>
    pinUsesOf(test).map((use) => ({
      ...use,
      test,
      key: { ...use.pin, variant: test.profile, target: test.target },
      file: pinsFileOf(test.file),
    })),
  )
}

/** Pins are read as they are now, so one that was added since the run is no longer pending. */
export function pendingPins(root: string, run: Run): PendingPin[] {
  return usesIn(run).flatMap(({ evaluation, criterion, pin, test, key, file }) => {
    if (pin.state === 'held' || !evaluation.snapshot) return []
    const { trees, values } = readSnapshot(run.dir, evaluation.snapshot)
    const pinned = findPin(readPins(root, file), key, file)
    const mismatches = pinned && replay(pinned, trees, values).mismatches
    if (mismatches?.length === 0) return []

    const { checkId, step, criteria, evidence } = evaluation
    const judged = evaluation.source === 'judge' && evaluation.error === undefined
    const reasons = [
      mismatches ? `Its pin does not hold.\n${describeMismatches(mismatches)}` : 'It has no pin.',
      judged &&
        criterion.verdict !== 'pass' &&
        `The judge's verdict was "${criterion.verdict}", so the page may be wrong.`,
      pin.refusal,
    ]
    return {
      checkId,
      criterion: criterion.id,
      testId: test.testId,
      location: test.steps.find(({ index }) => index === step)?.location ?? test.location,
      claim: pin.claim,
      scope: pin.scope,
      values: Object.fromEntries(values),
      reason: reasons.filter(Boolean).join('\n'),
      tree: describeTrees(trees),
      evidence: path.join(run.dir, evidence[0]!.path),
      command: addCommand(checkId, criteria.length > 1 ? criterion.id : undefined),
    }
  })
}

function findUse(run: Run, all: Use[], { checkId, criterion }: { checkId: string; criterion?: string }): Use {
  const ofCheck = all.filter(({ evaluation }) => evaluation.checkId === checkId)
  if (ofCheck.length === 0) {
    const near = suggest(
      checkId,
      all.map(({ evaluation }) => evaluation.checkId),
    )
    throw usageError(
      `The run ${run.result.runId} has no check "${checkId}" that a pin could decide.${near} List them with: npx proofrun pins pending`,
    )
  }
  const [use, another] = ofCheck.filter((each) => (criterion ?? each.criterion.id) === each.criterion.id)
  if (use && !another) return use
  const ids = ofCheck.map((each) => each.criterion.id).join(', ')
  throw usageError(`Say with --criterion which claim of this check the pin is for: ${ids}.`)
}

/** Puts a pin through the gate on the page that a run's check saw, and writes it if it clears. */
export function addPin(
  { root, secrets, ...matrix }: PinsProject,
  run: Run,
  request: { checkId: string; criterion?: string; pin: unknown },
): { added: ListedPin } | { refusal: string } {
  const uses = usesIn(run)
  const { evaluation, test, key, file } = findUse(run, uses, request)
  // A run folder may come from elsewhere, and names the file to write.
  const isInside = !path.relative(root, path.resolve(root, file)).startsWith('..')
  if (!isInside || !existsSync(path.join(root, testFileOf(file))))
    throw usageError(`The check is in ${testFileOf(file)}, which is not a file of this project.`)
  if (!evaluation.snapshot) {
    throw usageError(
      `This check's pin held, so the run kept no page to try another on. Edit the pin in ${file}, or remove it and run the test again.`,
    )
  }
  const pin = parsePin(request.pin)
  if (typeof pin === 'string') return { refusal: pin }
  const outcome = gatePin({
    pin: secrets.maskData(pin),
    claim: key.claim,
    ...readSnapshot(run.dir, evaluation.snapshot),
  })
  if ('refusal' in outcome) return outcome
  const keys = uses.filter((use) => use.test === test).map((use) => use.key)
  changePins(root, file, (entries) => withOffers(entries, [{ key, ...outcome }], keys, matrix))
  return { added: listedPin(file, findEntry(readPins(root, file), key)!) }
}
