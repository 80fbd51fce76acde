import type { Line } from '../session/classic-line.ts'
import { captureOver } from './classic-capture.ts'
import type { Tab } from './tab.ts'

/**
 * Chromium's BiDi never answers these commands for a window that has an opener, even with no client library between.
 * Classic WebDriver does, in the same session. Events still come over BiDi.
 */
export function chromiumPopup(tab: Tab, line: Line): Tab {
  const { id, state, main } = tab
  const send = <Value = void>(method: 'GET' | 'POST', path: string, body?: object): Promise<Value> =>
    state.whileOpen(() =>
      line.inTurn(async () => {
        await line.enter({ handle: id, frames: [] })
        return line.send<Value>(method, path, body)
      }),
    )
  return {
    ...tab,
    perform: (actions) => send('POST', '/actions', { actions }),
    capture: (area) => captureOver(() => send('GET', '/screenshot'), main, area),
    navigate: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh'),
  }
}
