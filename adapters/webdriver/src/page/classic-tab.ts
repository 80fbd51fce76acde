import { type Navigating, type Size, sleep } from '@proofrun/core'
import { Fault } from '../fault.ts'
import { isDialogError, type Line, type Place } from '../session/classic-line.ts'
import { unsupported } from '../session/errors.ts'
import type { Area } from '../surface.ts'
import { captureOver, VIEW } from './classic-capture.ts'
import { classicFrame, type Sighting } from './classic-frame.ts'
import { NEXT_TASK, type Tab } from './tab.ts'
import { TabState } from './state.ts'

const STAGES = { loading: 'commit', interactive: 'domcontentloaded', complete: 'load' } as const
const NO_LIMIT_MS = 280_000
/** A window takes its new size some time after the driver has answered. */
const RESIZE = { tries: 100, pauseMs: 30 }
const BORDERS = '() => ({ width: outerWidth - innerWidth, height: outerHeight - innerHeight })'
/** WebKit pictures the last frame that it showed, which may lack a mask that has just been put over a secret. */
const PAINTED = `async () => {
  for (let frames = 0; frames < 3; frames++)
    await new Promise((done) => (document.hidden ? setTimeout(done, 50) : requestAnimationFrame(done)))
}`

export interface ClassicTab extends Tab {
  look(): Promise<void>
}

/** Nothing is reported over classic WebDriver, so its state is what the last script saw. */
export function classicTab(line: Line, handle: string, isLocal: boolean): ClassicTab {
  const state = new TabState()
  const place: Place = { handle, frames: [], onDialog: (dialog) => state.events.emit('dialog', dialog) }
  const at = <Value>(work: () => Promise<Value>): Promise<Value> =>
    state.whileOpen(() => line.at(place, work))
  function see({ document, url, readyState }: Sighting): void {
    if (document !== state.navigation) state.commit(url, document)
    else if (url !== state.url) state.move(url)
    state.reach(STAGES[readyState])
  }
  const main = classicFrame({ line, state, isLocal, see }, place)
  let settled: Promise<void> = Promise.resolve()

  async function go(
    path: string,
    body: object,
    { timeout, waitUntil = 'load' }: Navigating,
  ): Promise<boolean> {
    // The driver answers nothing until the page has loaded.
    if (waitUntil !== 'load') throw unsupported(`waitUntil: '${waitUntil}'`)
    await main.look()
    const { moves } = state
    await at(async () => {
      await line.send('POST', '/timeouts', { pageLoad: timeout || NO_LIMIT_MS })
      await line
        .send('POST', path, body)
        .finally(() => line.send('POST', '/timeouts', { pageLoad: NO_LIMIT_MS }))
    })
    await main.look()
    return state.moves > moves
  }

  return {
    id: handle,
    state,
    main,
    look: () => main.look(),
    async perform(actions) {
      await main.look()
      state.events.emit('input')
      await at(() =>
        line.send('POST', '/actions', { actions }).catch((error: unknown) => {
          throw isDialogError(error) ? new Fault('other', 'A dialog opened during the input.') : error
        }),
      )
      // The driver answers the next command only after a navigation that the input began.
      state.leave('input')
      settled = main
        .call(NEXT_TASK)
        .catch(() => {})
        .then(() => main.look())
        .catch(() => {})
        .finally(() => state.leave(undefined))
    },
    afterInput: () => settled,
    async capture(area) {
      await main.call(PAINTED)
      return captureOver(() => at(() => line.send('GET', '/screenshot')), main, area)
    },
    async navigate(url, waiting) {
      if (!(await go('/url', { url }, waiting))) state.move(state.url)
      // No driver reports a failed load in the same way, but none gives its error page the address's origin.
      const isWeb = /^https?:/.test(url)
      if (
        isWeb &&
        (await main
          .call<boolean>(`() => !/^https?:/.test(location.protocol) || !/^https?:/.test(document.URL)`)
          .catch(() => false))
      )
        throw new Fault('refused', `${url} could not be loaded.`)
    },
    async reload(waiting) {
      await go('/refresh', {}, waiting)
    },
    traverse: (delta, waiting) => go(delta < 0 ? '/back' : '/forward', {}, waiting),
    async resize({ width, height }) {
      for (let tries = 0; tries < RESIZE.tries; tries++) {
        const view = await main.call<Area>(VIEW)
        if (view.width === width && view.height === height) return
        const borders = await main.call<Size>(BORDERS)
        await at(() =>
          line.send('POST', '/window/rect', {
            width: width + borders.width,
            height: height + borders.height,
          }),
        )
        await sleep(RESIZE.pauseMs)
      }
      throw unsupported(`a viewport of ${width}×${height}, which its window cannot have`)
    },
    activate: () => main.look(),
    async close(runBeforeUnload) {
      if (runBeforeUnload) throw unsupported('the option runBeforeUnload')
      await at(async () => {
        // The session would end with its last window.
        const handles = await line.send<string[]>('GET', '/window/handles')
        await (handles.length > 1
          ? line.send('DELETE', '/window')
          : line.send('POST', '/url', { url: 'about:blank' }))
      })
      state.close()
    },
  }
}
