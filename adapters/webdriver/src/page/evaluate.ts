import { Script } from 'node:vm'
import { Deadline, type PageCommands, sleep } from '@proofrun/core'
import { bounded } from '../bounded.ts'
import { Fault } from '../fault.ts'
import type { Frame } from '../surface.ts'
import { pack, unpack } from './values.ts'

const FRAME_MS = 16
export const PACK = `(${String(pack)})`
export const UNPACK = `(${String(unpack)})`

function isExpression(text: string): boolean {
  try {
    return !!new Script(`(${text}\n)`)
  } catch {
    return false
  }
}

/** The text of a function that does what the user's function or script does. Only statements need `eval`. */
export function sourceOf(fn: unknown): string {
  const text = String(fn)
  if (typeof fn !== 'function')
    return isExpression(text) ? `(() => (${text}\n))` : `(() => (0, eval)(${JSON.stringify(text)}))`
  // A method prints without the word `function`.
  return isExpression(text) ? `(${text})` : `(Object.values({ ${text} })[0])`
}

export async function evaluate<Value>(frame: Frame, fn: unknown, arg?: unknown): Promise<Value> {
  const source = `async (...given) => ${PACK}(await ${sourceOf(fn)}(${UNPACK}(given[0])))`
  return unpack(await frame.call(source, pack(arg))) as Value
}

export function waitForFunctionIn(frame: Frame): PageCommands['waitForFunction'] {
  return async (fn, arg, { timeout = 0, signal, polling } = {}) => {
    const deadline = new Deadline(timeout)
    do {
      const value = await bounded(evaluate<unknown>(frame, fn, arg), {
        timeout: deadline.timeout,
        signal,
      }).catch((error: unknown) => {
        if (!(error instanceof Fault && error.kind === 'navigated')) throw error
      })
      if (value) return { jsonValue: async () => value as never }
      await sleep(Math.min(typeof polling === 'number' ? polling : FRAME_MS, deadline.remainingMs), signal)
    } while (deadline.remainingMs > 0)
    throw new Fault('timeout', 'The function never gave a true value.')
  }
}
