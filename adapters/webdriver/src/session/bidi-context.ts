import type { ContextObserver, ContextOptions, DriverContext } from '@proofrun/core'
import { type Http, networkOf } from '../network/index.ts'
import { bidiTab, dialogOf, type Prompt } from '../page/bidi-tab.ts'
import { Events } from '../page/events.ts'
import { DEFAULT_VIEWPORT, type Page, pageOf } from '../page/page.ts'
import type { Bidi } from './bidi.ts'
import type { Session } from './open.ts'

interface Created {
  context: string
  userContext: string
  parent?: string | null
  originalOpener?: string | null
}

/** A user context: cookies and storage of its own, inside the worker's one browser. */
export async function openBidiContext(
  session: Session,
  bidi: Bidi,
  options: ContextOptions,
  observer: ContextObserver,
  http: Http,
): Promise<DriverContext> {
  const { userContext } = await bidi.send<{ userContext: string }>('browser.createUserContext', {})
  const events = new Events()
  /** By the id of each of their frames. */
  const pages = new Map<string, Page>()
  const commands: DriverContext['commands'] = {}
  const network = await networkOf({
    bidi,
    browserName: session.client.capabilities.browserName,
    userContext,
    options,
    observer,
    http,
    jar: commands as Required<typeof commands>,
    emit(id, event, payload) {
      for (const each of [events, pages.get(id)?.events]) each?.emit(event, payload)
    },
  })

  function adopt({ context, originalOpener }: Created): Page {
    const opener = pages.get(originalOpener ?? '')
    const page = pageOf(bidiTab(bidi, context), {
      options,
      opener,
      shared: events,
      traffic: network.page(context),
      commands: { ...network.page(context).commands },
      native: session.client,
    })
    pages.set(context, page)
    observer.page(page)
    events.emit('page', page)
    opener?.events.emit('popup', page)
    return page
  }

  const stops = [
    bidi.on('browsingContext.contextCreated', (created: Created) => {
      const owner = pages.get(created.parent ?? '')
      if (owner) pages.set(created.context, owner)
      else if (!created.parent && created.userContext === userContext && !pages.has(created.context))
        adopt(created)
    }),
    bidi.on('browsingContext.contextDestroyed', ({ context }: Created) => {
      const tab = pages.get(context)?.tab
      if (tab?.id === context) tab.state.close()
      pages.delete(context)
    }),
    bidi.on('browsingContext.userPromptOpened', (prompt: Prompt) => {
      const dialog = { ...dialogOf(bidi, prompt), leaves: prompt.type === 'beforeunload' }
      pages.get(prompt.context)?.tab.state.events.emit('dialog', dialog)
    }),
  ]
  const end = (): void => {
    session.lost.removeEventListener('abort', lose)
    for (const stop of stops) stop()
    for (const page of pages.values()) page.tab.state.close()
    void network.close()
    events.emit('close')
  }
  const lose = (): void => {
    observer.lost('The browser ended unexpectedly')
    end()
  }
  session.lost.addEventListener('abort', lose)
  const { viewport = DEFAULT_VIEWPORT } = options
  await bidi.send('browsingContext.setViewport', { viewport, userContexts: [userContext] })

  return {
    observes: true,
    commands: Object.assign(commands, network.commands),
    request: network.request,
    on: events.on,
    async newPage() {
      // A tab behind another gets no animation frames.
      const created = await bidi.send<Created>('browsingContext.create', { type: 'window', userContext })
      return pages.get(created.context) ?? adopt(created)
    },
    close: () => bidi.send<void>('browser.removeUserContext', { userContext }).finally(end),
    native: () => session.client,
  }
}
