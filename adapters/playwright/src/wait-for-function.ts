import { Deadline, sleep } from '@proofrun/core'
import type { JSHandle, Page } from 'playwright-core'

const FRAME_MS = 16
const FALSY_PREVIEWS = new Set(['false', '0', '', 'null', 'undefined', 'NaN'])

/** A primitive's handle holds its value, so this asks nothing of a page that may have moved on. */
async function isFalsy(handle: JSHandle): Promise<boolean> {
  // oxlint-disable-next-line typescript/no-base-to-string -- a handle prints as its preview
  return FALSY_PREVIEWS.has(String(handle)) && !(await handle.jsonValue())
}

/** Playwright takes any promise for a true value, whatever it resolves to. */
export function waitForFunctionOf(page: Page) {
  return async (
    fn: string,
    arg: unknown,
    options: NonNullable<Parameters<Page['waitForFunction']>[2]>,
  ): Promise<JSHandle> => {
    const deadline = new Deadline(options.timeout ?? 0)
    const pauseMs = typeof options.polling === 'number' ? options.polling : FRAME_MS
    do {
      const handle = await page.waitForFunction(fn, arg, { ...options, timeout: deadline.timeout })
      if (!(await isFalsy(handle))) return handle
      await handle.dispose()
      await sleep(Math.min(pauseMs, deadline.remainingMs), options.signal)
    } while (deadline.remainingMs > 0)
    throw Object.assign(new Error('The function never gave a true value.'), { name: 'TimeoutError' })
  }
}
