import type { DriverElements } from '@proofrun/core'
import type { Locator } from 'playwright-core'
import { inner } from './internals.ts'

interface Selectors {
  callOnSelector(
    target: { selector: string; strict: false },
    source: string,
    arg: unknown,
  ): Promise<{ result: unknown } | null>
}

/**
 * `evaluateAll` first loads Playwright's whole selector engine into the page's own world, which is a seventh of a
 * short test's CPU. This reads in the world where actions have loaded it already. That is not published, so over
 * `connect`, in a release that moves it, and for the wording of any error, `evaluateAll` answers instead.
 */
export function readEachOf(locator: Locator): NonNullable<DriverElements['readEach']> {
  return async (read, arg) => {
    try {
      const internal = locator as unknown as { _frame: object; selectorForQuery(): string }
      const found = await (inner(internal._frame)!.selectors as Selectors).callOnSelector(
        { selector: internal.selectorForQuery(), strict: false },
        `({ elements }, arg) => (${String(read)})(elements, arg)`,
        arg,
      )
      if (found === null) return []
      if (Array.isArray(found.result)) return found.result as never
    } catch {
      // Asked again below.
    }
    return locator.evaluateAll(read as never, arg)
  }
}
