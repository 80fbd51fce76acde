import type { DriverPage } from '../ports/driver.ts'
import { within } from '../timers.ts'

interface Watcher {
  version: number
  waiting: ((version: number) => void)[]
}

/** Runs in the page. The version closes the gap between a query and the wait that follows it. */
function nextVersion(seen: number): number | Promise<number> {
  const key = Symbol.for('proofrun.changes')
  const holder = document as unknown as Record<symbol, Watcher | undefined>
  if (!holder[key]) {
    // Not 0, so that a new document differs from the last.
    const created: Watcher = { version: Math.abs(seen) + 1, waiting: [] }
    const bump = (): void => {
      created.version++
      for (const wake of created.waiting.splice(0)) wake(created.version)
    }
    Object.defineProperty(document, key, { value: created })
    new MutationObserver(bump).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    })
    for (const type of ['input', 'focusin', 'transitionend', 'animationend'])
      addEventListener(type, bump, true)
  }
  const watcher = holder[key]!
  return watcher.version === seen ? new Promise((wake) => watcher.waiting.push(wake)) : watcher.version
}

/** Tells waiters when a page's DOM has changed. One call into the page serves them all. */
export class Changes {
  /** Read it before a query, and pass it to `after`. */
  count = 0
  #version = 0
  #pending: Promise<void> | undefined

  /** Resolves at the first change since `count`, or after `limitMs` for what no observer sees. */
  async after(count: number, page: DriverPage, limitMs: number): Promise<void> {
    if (count !== this.count) return
    this.#pending ??= page.commands
      .evaluate(nextVersion, this.#version)
      // A navigation ends the wait with an error, and is a change like any other.
      .catch(() => this.#version)
      .then((version) => {
        this.#version = version
        this.#pending = undefined
        this.count++
      })
    await within(limitMs, this.#pending)
  }
}
