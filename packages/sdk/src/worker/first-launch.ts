import type { Driver } from '@proofrun/core'
import { type Failure, messageOf } from '@proofrun/results'

/**
 * A browser that does not start the first time will not start for the next test either. `onHopeless` hears
 * of that once, so that the run can end with one message in place of one per test.
 */
export function watchFirstLaunch(driver: Driver, onHopeless: (failure: Failure) => void): Driver {
  let isFirst = true
  return {
    // A user's driver may be an instance of a class, whose methods a spread would lose.
    name: driver.name,
    browserName: driver.browserName,
    intercepts: driver.intercepts,
    newRequest: driver.newRequest?.bind(driver),
    explain: (error) => driver.explain(error),
    async launch() {
      try {
        return await driver.launch()
      } catch (error) {
        if (isFirst) onHopeless({ class: 'setup_failed', message: messageOf(error) })
        throw error
      } finally {
        isFirst = false
      }
    },
  }
}
