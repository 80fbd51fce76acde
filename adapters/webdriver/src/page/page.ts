import {
  type ContextOptions,
  type Dialog,
  type DriverPage,
  type PageCommands,
  type Size,
} from '@proofrun/core'
import { elementsOf } from '../elements/index.ts'
import { documentOf } from './document.ts'
import { Events } from './events.ts'
import { navigationOf, type Traffic } from './navigation.ts'
import type { Tab } from './tab.ts'

export const DEFAULT_VIEWPORT: Size = { width: 1280, height: 720 }

export interface PageParts {
  options: ContextOptions
  opener: DriverPage | undefined
  /** The events of the page's context. */
  shared: Events
  traffic: Traffic
  /** Those that only this protocol has. */
  commands: Partial<PageCommands>
  native: unknown
}

export interface Page extends DriverPage {
  tab: Tab
  events: Events
}

export function pageOf(tab: Tab, { options, opener, shared, traffic, commands, native }: PageParts): Page {
  const { state } = tab
  const events = new Events()
  let { viewport = DEFAULT_VIEWPORT } = options
  const page: Page = {
    tab,
    events,
    ...elementsOf(tab, options),
    commands: {
      ...navigationOf(tab, options.baseURL, traffic),
      ...documentOf(tab),
      async setViewportSize({ width, height }) {
        await tab.resize({ width, height })
        viewport = { width, height }
      },
      bringToFront: () => tab.activate(),
      async close({ runBeforeUnload = false } = {}) {
        if (!state.closed.aborted) await tab.close(runBeforeUnload)
      },
      ...commands,
    },
    on: events.on,
    url: () => state.url,
    isClosed: () => state.closed.aborted,
    viewportSize: () => viewport,
    isLeaving: () => state.pending !== undefined,
    opener: async () => (opener && !opener.isClosed() ? opener : null),
    native: () => native,
  }
  for (const event of ['load', 'domcontentloaded', 'close'])
    state.events.on(event, () => events.emit(event, page))
  state.events.on('dialog', (payload) => {
    const dialog = payload as Dialog & { leaves?: boolean }
    const heard = [events, shared].filter((each) => each.emit('dialog', dialog))
    if (heard.length === 0) (dialog.leaves ? dialog.accept() : dialog.dismiss()).catch(() => {})
  })
  return page
}
