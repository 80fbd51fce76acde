import { constants } from 'node:os'

/** The first signal lets the command stop what it began, and sets the exit code. The second of a kind ends it at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(name, () => {
      process.exitCode = 128 + constants.signals[name]
      controller.abort(name)
    })
  }
  return controller.signal
}
