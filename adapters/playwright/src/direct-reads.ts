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

/** Undefined when it could not be read this way. */
async function readDirectly(locator: Locator, source: string, arg?: unknown): Promise<unknown[] | undefined> {
  try {
    const internal = locator as unknown as { _frame: object; selectorForQuery(): string }
    const found = await (inner(internal._frame)!.selectors as Selectors).callOnSelector(
      { selector: internal.selectorForQuery(), strict: false },
      `({ elements }, arg) => (${source})(elements, arg)`,
      arg,
    )
    if (found === null) return []
    return Array.isArray(found.result) ? found.result : undefined
  } catch {
    return undefined
  }
}

/**
 * `evaluateAll` first loads Playwright's whole selector engine into the page's own world, which is a seventh of a
 * short test's CPU. These read in the world where actions have loaded it already. That is not published, so over
 * `connect`, in a release that moves it, and for the wording of any error, the published method answers instead.
 */
export function directReadsOf(locator: Locator): Pick<DriverElements, 'count' | 'readEach'> {
  return {
    count: async () => (await readDirectly(locator, '(all) => all.map(() => 0)'))?.length ?? locator.count(),
    readEach: async (read, arg) =>
      ((await readDirectly(locator, String(read), arg)) as never[] | undefined) ??
      locator.evaluateAll(read as never, arg),
  }
}
