import { type Attempt, type Call, command, now, type Page, show } from '@proofrun/core'
import { type Act, isProofrunError, messageOf } from '@proofrun/results'
import type { Means } from '../decide.ts'
import { withoutPasswords, withoutSecrets } from '../masking.ts'
import { type PinKey, withOffers } from '../pins/entries.ts'
import { changeActs, pinsFileOf } from '../pins/file.ts'
import { idOf, nextKey } from '../pins/key.ts'
import { carryOut } from './act.ts'
import { readWish, type Wish } from './arguments.ts'
import { Origins } from './origins.ts'
import { describeAct, type PinnedAct, type PinnedAction } from './pinned.ts'
import { boundValues } from './placeholders.ts'

/** A step that ended well, and how the attempt stood then. */
interface Finished {
  actId: string
  key: PinKey
  /** Absent when there is nothing new to keep. */
  pin: PinnedAct | undefined
  assertions: number
  failures: number
}

const failuresOf = ({ failures, cleanupFailures }: Attempt): number =>
  failures.length + cleanupFailures.length

/** Undefined when the pin would have to hold a password. */
function pinOf(actions: PinnedAction[], { values, target }: Wish): PinnedAct | undefined {
  const bound = boundValues(actions, values).map((name) => [name, values.get(name)!] as const)
  if (bound.some(([, value]) => target.tab.session.passwords.has(value))) return undefined
  return { values: bound.length > 0 ? Object.fromEntries(bound) : undefined, actions }
}

/** The `ai.act` steps of one attempt. */
export class Actor {
  readonly #page: Page
  readonly #means: Means
  readonly #keys: PinKey[] = []
  readonly #confirmed: Finished[] = []
  #unconfirmed: Finished[] = []

  constructor(page: Page, means: Means) {
    this.#page = page
    this.#means = means
  }

  act(instruction: unknown, options: unknown): Promise<void> {
    const title = `ai.act(${show(instruction)})`
    return command({ kind: 'ai', title, nests: true, lendsSite: true }, async (call) => {
      this.#confirm(call.attempt)
      try {
        await this.#run(call, readWish(instruction, options, this.#page, call.attempt.host.secrets))
      } catch (error) {
        this.#unconfirmed = []
        throw error
      }
    })
  }

  /** Records the steps that assertions bore out, and pins them. */
  conclude(attempt: Attempt): void {
    this.#confirm(attempt)
    const confirmed = this.#confirmed.splice(0)
    if (confirmed.length === 0 || attempt.expectsFailure) return
    const { root, pins, profiles, targets } = this.#means.settings
    const file = pinsFileOf(attempt.test.file)
    const kept = pins === 'update' ? confirmed.filter(({ pin }) => pin) : []
    const offers = kept.map(({ key, pin }) => ({ key, pinned: { pin } }))
    if (offers.length > 0)
      changeActs(root, file, (entries) => withOffers(entries, offers, this.#keys, { profiles, targets }))
    attempt.record({
      actsConfirmed: confirmed.map((each) => ({ actId: each.actId, ...(kept.includes(each) && { file }) })),
    })
  }

  /** A step is confirmed when an assertion has passed since, and nothing has failed by the next step after that. */
  #confirm(attempt: Attempt): void {
    const sound = this.#unconfirmed.filter(({ failures }) => failures === failuresOf(attempt))
    this.#confirmed.push(...sound.filter(({ assertions }) => assertions < attempt.passedAssertions))
    this.#unconfirmed = sound.filter(({ assertions }) => assertions === attempt.passedAssertions)
  }

  async #run(call: Call, wish: Wish): Promise<void> {
    const { attempt } = call
    const { instruction, target } = wish
    const key = nextKey(this.#keys, instruction, target, attempt)
    const actId = idOf(['act', attempt.test.testId], [key])
    const startedAt = now()
    const cost = { calls: 0, inputTokens: 0, outputTokens: 0, durationMs: 0 }
    const record: Act = {
      actId,
      step: call.step,
      instruction,
      status: 'failed',
      source: 'planned',
      turns: [],
      ...cost,
    }
    const sent: PinnedAction[] = []
    const failures = failuresOf(attempt)
    try {
      await target.tab.open(call)
      const further = this.#means.settings.origins?.[target.tab.session.variant.profile] ?? []
      await carryOut(
        { call, wish, record, sent, origins: new Origins(target.tab, further) },
        this.#means,
        key,
      )
      record.status = 'done'
      if (record.pin && record.source !== 'replayed')
        record.pin.offered = describeAct(pinOf(sent, wish) ?? { actions: sent })
    } catch (error) {
      record.error = withoutSecrets(messageOf(error), target)
      const last = record.turns.at(-1)
      if (last?.status === 'refused') last.note ??= record.error
      if (isProofrunError(error) && error !== call.signal.reason)
        error.message = `${call.title} failed. ${record.error}`
      throw error
    } finally {
      const { passwords } = target.tab.session
      for (const turn of record.turns) turn.note &&= withoutPasswords(turn.note, passwords)
      attempt.record({
        acts: [attempt.host.secrets.maskData({ ...record, durationMs: Math.round(now() - startedAt) })],
      })
    }
    const pin = record.source === 'replayed' ? undefined : pinOf(sent, wish)
    this.#unconfirmed.push({ actId, key, pin, assertions: attempt.passedAssertions, failures })
  }
}
