import type { Outcome } from '@proofrun/results'
import type { Host, Variant } from '../host.ts'
import { type Entry, skipReasonOf } from './plan.ts'
import { runUnit, type Unit } from './run-unit.ts'
import { SharedState } from './shared-state.ts'
import { type Group, groupsOf } from './tree.ts'

/**
 * Decides when a file's tests run. Each starts when the runner asks for it; with `overlap`, the next
 * ones start while the runner waits. A serial group runs alone.
 */
export class Schedule {
  readonly #shared = new Map<Variant, SharedState>()
  readonly #host: Host
  readonly #unitOf = new Map<Entry, Unit>()
  readonly #waiting = new Set<Unit>()
  readonly #started = new Map<Unit, Promise<Map<Entry, Outcome>>>()
  readonly #running = new Set<Unit>()
  #awaited: Unit | undefined

  constructor(host: Host, entries: Entry[]) {
    this.#host = host
    for (const variant of host.variants) {
      const shared = new SharedState(host, variant)
      this.#shared.set(variant, shared)
      this.#addUnits(
        entries.filter((entry) => entry.variant === variant),
        shared,
      )
    }
  }

  /** Undefined for a test that is not in the plan, or that a stop kept from starting. */
  async outcomeOf(entry: Entry): Promise<Outcome | undefined> {
    const unit = this.#unitOf.get(entry)
    if (!unit) return undefined
    this.#awaited = unit
    if (this.#waiting.has(unit)) this.#start(unit)
    this.#fill()
    return (await this.#started.get(unit))?.get(entry)
  }

  async idle(): Promise<void> {
    this.#waiting.clear()
    await Promise.all(this.#started.values())
  }

  /** The tests that end a group, in order. A group's `afterAll` counts as its last test, also for the write gate. */
  *closers(): Generator<{ entry: Entry; shared: SharedState; ends: (group: Group) => boolean }> {
    const runnable = [...this.#unitOf.keys()].filter((entry) => skipReasonOf(entry) === undefined)
    for (const [variant, shared] of this.#shared) {
      const entries = runnable.filter((entry) => entry.variant === variant)
      const lastOf = new Map(entries.flatMap((entry) => groupsOf(entry.test).map((group) => [group, entry])))
      const last = new Set(lastOf.values())
      for (const entry of entries.filter((each) => last.has(each)))
        yield { entry, shared, ends: (group) => lastOf.get(group) === entry }
    }
  }

  #addUnits(entries: Entry[], shared: SharedState): void {
    const users = new Map<Group, Set<Unit>>()
    let unit: Unit | undefined
    for (const entry of entries) {
      const groups = groupsOf(entry.test)
      const serial = groups.find((group) => group.serial)
      if (!unit || !serial || unit.serial !== serial) {
        const created: Unit = {
          entries: [],
          serial,
          shared,
          release: () => {
            const needed = new Set(created.entries.flatMap(({ test }) => groupsOf(test)))
            for (const group of needed) users.get(group)?.delete(created)
            return new Set([...needed].filter((group) => !users.get(group)?.size))
          },
        }
        this.#waiting.add((unit = created))
      }
      unit.entries.push(entry)
      this.#unitOf.set(entry, unit)
      if (skipReasonOf(entry) !== undefined) continue
      for (const group of groups) users.set(group, (users.get(group) ?? new Set<Unit>()).add(unit))
    }
  }

  #start(unit: Unit): void {
    this.#waiting.delete(unit)
    this.#running.add(unit)
    const outcomes = runUnit(this.#host, unit).finally(() => {
      this.#running.delete(unit)
      this.#fill()
    })
    this.#started.set(unit, outcomes)
  }

  /** Never runs ahead of a runner that is not waiting: it may be about to bail. */
  #fill(): void {
    const awaited = this.#awaited!
    if (!this.#running.has(awaited) || awaited.serial) return
    for (const unit of this.#waiting) {
      // The runner asks for tests in order, so it starts a serial group once all before it have ended.
      if (unit.serial || this.#running.size >= this.#host.overlap) return
      this.#start(unit)
    }
  }
}
