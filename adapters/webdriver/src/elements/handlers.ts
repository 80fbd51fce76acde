import type { DriverPage, HandlerOptions, LocatorSteps } from '@proofrun/core'
import { encode, Obstacle } from './engine.ts'
import { retrying } from './operation.ts'

/** Core asks again when this has passed, for as long as its own limit allows. */
const TURN_MS = 1000

interface Handler extends HandlerOptions {
  steps: LocatorSteps
  run: () => Promise<unknown>
}

export type Handlers = NonNullable<DriverPage['handlers']> & {
  /** Runs those that are due. An overlay that has yet to go is an obstacle. */
  clear(): Promise<void>
}

export function handlersOf(isVisible: (steps: LocatorSteps) => Promise<boolean>): Handlers {
  const handlers = new Set<Handler>()
  let leaving: LocatorSteps | undefined
  let isRunning = false

  async function demandGone(): Promise<void> {
    if (leaving && (await isVisible(leaving)))
      throw new Obstacle('the overlay of a locator handler did not go away')
    leaving = undefined
  }

  async function clear(): Promise<void> {
    // A handler's own actions run no handlers.
    if (isRunning) return
    await demandGone()
    for (const handler of handlers) {
      if (!(await isVisible(handler.steps)) || isRunning) continue
      if (handler.times !== undefined && --handler.times === 0) handlers.delete(handler)
      isRunning = true
      await handler.run().finally(() => (isRunning = false))
      if (!handler.noWaitAfter) leaving = handler.steps
      await demandGone()
    }
  }

  return {
    clear,
    async addLocatorHandler(steps, run, options) {
      if (options?.times !== 0) handlers.add({ ...options, steps, run })
    },
    async removeLocatorHandler(steps) {
      for (const handler of handlers) if (encode(handler.steps) === encode(steps)) handlers.delete(handler)
      if (encode(leaving) === encode(steps)) leaving = undefined
    },
    runDue: () =>
      isRunning || (handlers.size === 0 && !leaving) ? undefined : retrying({ timeout: TURN_MS }, clear),
  }
}
