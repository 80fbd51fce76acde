import type { Dialog } from '@proofrun/core'
import { messageOf } from '@proofrun/results'
import { Fault } from '../fault.ts'
import type { Bidi } from '../session/bidi.ts'
import { bidiFrame } from './bidi-frame.ts'
import { TabState } from './state.ts'
import { NEXT_TASK, type Tab } from './tab.ts'

interface Navigation {
  context: string
  navigation: string
  url: string
}

export interface Prompt {
  context: string
  type: string
  message: string
  defaultValue?: string
}

function giveUp(state: TabState, { navigation }: Navigation): void {
  if (state.pending === navigation) state.leave(undefined)
}

const NAVIGATION_EVENTS: Record<string, (state: TabState, event: Navigation) => void> = {
  navigationStarted: (state, { navigation }) => state.leave(navigation),
  navigationCommitted: (state, { url, navigation }) => state.commit(url, navigation),
  navigationFailed: giveUp,
  navigationAborted: giveUp,
  downloadWillBegin: (state) => state.leave(undefined),
  historyUpdated: (state, { url }) => state.move(url),
  fragmentNavigated(state, event) {
    giveUp(state, event)
    state.move(event.url)
  },
  domContentLoaded(state, { url, navigation }) {
    // An error page comes with no commit.
    if (state.pending === navigation) state.commit(url, navigation)
    state.reach('domcontentloaded')
  },
  load: (state) => state.reach('load'),
}

export function dialogOf(bidi: Bidi, { context, type, message, defaultValue = '' }: Prompt): Dialog {
  const answer = (accept: boolean, userText?: string): Promise<void> =>
    bidi.send('browsingContext.handleUserPrompt', { context, accept, userText })
  return {
    type: () => type,
    message: () => message,
    defaultValue: () => defaultValue,
    accept: (text) => answer(true, text),
    dismiss: () => answer(false),
  }
}

export function bidiTab(bidi: Bidi, context: string, isPopup = false): Tab {
  const state = new TabState()
  const main = bidiFrame(bidi, context, state, isPopup)
  const send = <Result = void>(method: string, params: object = {}): Promise<Result> =>
    state.whileOpen(() => bidi.send<Result>(method, { context, ...params }))
  for (const [name, apply] of Object.entries(NAVIGATION_EVENTS)) {
    const stop = bidi.on(`browsingContext.${name}`, (event: Navigation) => {
      if (event.context === context) apply(state, event)
    })
    state.events.on('close', stop)
  }

  // Firefox says nothing else of a navigation whose answer has no content.
  const stopHearing = bidi.on(
    'network.responseStarted',
    (event: Navigation & { response: { status: number } }) => {
      if (event.context === context && [204, 205].includes(event.response.status)) giveUp(state, event)
    },
  )
  state.events.on('close', stopHearing)

  async function load(method: string, params: object): Promise<void> {
    const { documents } = state
    await send(method, { ...params, wait: 'interactive' }).catch((error: unknown) => {
      // The document came, and its own script sent the tab on.
      const wasReplaced = state.documents > documents && /abort|cancel|interrupt/i.test(messageOf(error))
      if (wasReplaced) return
      const isRefusal = error instanceof Fault && error.kind === 'other'
      throw isRefusal ? new Fault('refused', error.message) : error
    })
  }

  return {
    id: context,
    state,
    main,
    perform: (actions) => send('input.performActions', { actions }),
    async afterInput() {
      const ran = main.call(NEXT_TASK).catch(() => {})
      const { documents } = state
      let hasRun = false
      void ran.then(() => {
        hasRun = true
        state.events.emit('change')
      })
      await state.until(() => state.documents > documents || (hasRun && !state.pending)).catch(() => {})
    },
    async capture(area) {
      const params = area && { origin: 'document', clip: { type: 'box', ...area } }
      const { data } = await send<{ data: string }>('browsingContext.captureScreenshot', params)
      return Buffer.from(data, 'base64')
    },
    navigate: (url) => load('browsingContext.navigate', { url }),
    reload: () => load('browsingContext.reload', {}),
    traverse: (delta) =>
      send('browsingContext.traverseHistory', { delta }).then(
        () => true,
        (error: unknown) => (/no such history entry/.test(messageOf(error)) ? false : Promise.reject(error)),
      ),
    resize: (viewport) => send('browsingContext.setViewport', { viewport }),
    activate: () => send('browsingContext.activate'),
    async close(promptUnload) {
      const closing = bidi.send('browsingContext.close', { context, promptUnload })
      if (promptUnload) return void closing.catch(() => {})
      await closing
      state.close()
    },
  }
}
