import { Deadline, untilOne } from '@proofrun/core'
import { formatDuration, isProofrunError, ProofrunError } from '@proofrun/results'
import type { Means } from '../decide.ts'
import type { PinKey } from '../pins/entries.ts'
import { pinsFileOf, readActs } from '../pins/file.ts'
import { describeNodes } from '../pins/nodes.ts'
import { describeAction } from './action.ts'
import { Healing } from './healing.ts'
import { describeAct, findAct, type PinnedAct } from './pinned.ts'
import { plan } from './plan.ts'
import { whenArrived } from './reach.ts'
import { findingOf, replayActions, type Stale } from './replay.ts'
import { look, type Scene } from './view.ts'

const CONFIGURE = 'Set `ai: { model }` or `ai: { planner }` in the Proofrun config'

function noPlanner(
  { wish }: Scene,
  key: PinKey,
  file: string | undefined,
  unfit: PinnedAct | undefined,
): ProofrunError {
  const example = { action: 'click', target: { role: 'button', name: '…' } }
  const entry = { test: key.test, instruction: wish.instruction, scope: key.scope, actions: [example] }
  const lack = unfit ? `Its pin is only for the values ${JSON.stringify(unfit.values)}` : 'There is no pin'
  const ways = [
    `${lack}, and no planner is configured. Either will do:`,
    `  1. ${CONFIGURE}. The actions are pinned once a later assertion has passed.`,
    `  2. Write them yourself, in the "acts" list of ${file}:`,
    `       { "schemaVersion": 1, "pins": [], "acts": [${JSON.stringify(entry)}] }`,
  ]
  const off = `The \`pins\` option is off, and no planner is configured. ${CONFIGURE}, or run without that option.`
  return new ProofrunError('evaluation_error', file ? ways.join('\n') : off)
}

async function describeStale(
  scene: Scene,
  { pending, why, failureClass, isElsewhere }: Stale,
): Promise<string> {
  const action = pending[0]!
  const limit = formatDuration(scene.wish.target.tab.limitFor('action'))
  const waited = failureClass === 'not_found' ? ` within ${limit}` : ''
  const { root } = await whenArrived(scene, () => look(scene))
  const others = waited && !isElsewhere ? root.all.filter(({ role }) => role === action.target?.role) : []
  const seen = others.length > 0 ? ` It has ${describeNodes(others)}.` : ''
  return `Pinned action ${scene.sent.length + 1} could not be replayed${waited}: ${describeAction(action)}.\n${why}${seen}`
}

async function heal(scene: Scene, means: Means, stale: Stale, file: string): Promise<void> {
  const { record, wish, sent } = scene
  const staleness = await describeStale(scene, stale)
  Object.assign(record.pin!, { state: 'stale', staleness })
  const failure = (
    text: string,
    failureClass: ProofrunError['failureClass'] = stale.failureClass,
  ): ProofrunError => new ProofrunError(failureClass, `${staleness}\n\n${text}`)
  const mend = `If the app is right, correct the entry in ${file}`
  if (means.settings.pins === 'frozen')
    throw failure(`Pins are frozen, so it is not healed. ${mend}, or run with a planner and --pins update.`)
  if (!means.planning)
    throw failure(`No planner is configured, so it is not healed. ${mend}, or set \`ai: { model }\`.`)

  const afresh = `${mend}, or remove it to have the step planned afresh.`
  const finding = await findingOf(scene, stale)
  if (finding) throw failure(`It is not healed, because ${finding}\n${afresh}`)
  record.source = 'healed'
  try {
    await plan(scene, means, new Healing(sent, stale.pending, wish.instruction, wish.values))
  } catch (error) {
    const isOwn =
      isProofrunError(error) && ['not_found', 'ambiguous', 'evaluation_error'].includes(error.failureClass)
    if (!isOwn) throw error
    const hasGivenUp = record.turns.at(-1)?.action === 'give_up'
    throw failure(
      `It could not be healed. ${error.message}\n${afresh}`,
      hasGivenUp ? undefined : error.failureClass,
    )
  }
}

/** Carries out one instruction: by its pin if it has one, and else by the planner. */
export async function carryOut(scene: Scene, means: Means, key: PinKey): Promise<void> {
  const { call, wish, record } = scene
  const { settings, planning } = means
  const file = settings.pins === 'off' ? undefined : pinsFileOf(call.attempt.test.file)
  const stored =
    file === undefined ? undefined : findAct(readActs(settings.root, file), key, file, wish.values)
  const fits = Object.entries(stored?.values ?? {}).every(([name, value]) => wish.values.get(name) === value)
  const pinned = fits ? stored : undefined
  if (file) {
    const { test, scope, occurrence } = key
    record.pin = {
      test,
      scope,
      occurrence,
      state: pinned ? 'held' : 'missing',
      stored: stored && describeAct(stored),
    }
  }
  if (!pinned && !planning) throw noPlanner(scene, key, file, stored)
  const { tab, steps, label } = wish.target
  if (steps) await untilOne({ tab, steps, label }, call, new Deadline(tab.limitFor('action')))
  if (!pinned) return plan(scene, means)

  record.source = 'replayed'
  const mayHeal = !!planning && settings.pins === 'update' && tab.limitFor('action') > 0
  const stale = await replayActions(scene, pinned.actions, mayHeal)
  if (stale) await heal(scene, means, stale, file!)
}
