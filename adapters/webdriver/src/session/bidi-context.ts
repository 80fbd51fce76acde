import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import path from 'node:path'
import type { ContextObserver, ContextOptions, DriverContext, Route } from '@proofrun/core'
import type { Http } from '../network/client.ts'
import { networkOf } from '../network/context.ts'
import { bidiFrame } from '../page/bidi-frame.ts'
import { chromiumPopup } from '../page/chromium-popup.ts'
import { Events } from '../page/events.ts'
import { fileChooserOf } from '../page/file-chooser.ts'
import { type Page, pageOf } from '../page/page.ts'
import type { Tab } from '../page/tab.ts'
import { BidiPages } from './bidi-pages.ts'
import type { Bidi } from './bidi.ts'
import { lineOf } from './classic-line.ts'
import { clockOf } from './clock.ts'
import { bidiJar } from './cookies.ts'
import { downloadOf } from './downloads.ts'
import { emulateMediaIn, emulationOf, userContextParams } from './emulation.ts'
import { orUnsupported } from './errors.ts'
import type { Session } from './open.ts'
import { Scripts } from './scripts.ts'
import { type Aside, noteOrigin, storageCommands } from './storage.ts'

const BLANK = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' }
const NO_SERVICE_WORKERS = `() => { if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {} }`

/** A user context: cookies and storage of its own, inside the worker's one browser. */
export async function openBidiContext(
  session: Session,
  bidi: Bidi,
  options: ContextOptions,
  observer: ContextObserver,
  http: Http,
): Promise<DriverContext> {
  const { userContext } = await bidi.send<{ userContext: string }>(
    'browser.createUserContext',
    userContextParams(options),
  )
  const everyPage = { userContexts: [userContext] as [string] }
  const events = new Events()
  const closing = new AbortController()
  const origins = new Set<string>()
  const scripts = new Scripts(bidi)
  const emulation = emulationOf(bidi, userContext, options)
  const downloads = session.folder && mkdtempSync(path.join(session.folder, 'downloads-'))
  const pages = new BidiPages(bidi, userContext, {
    adopt,
    sawUrl(url) {
      noteOrigin(origins, url)
      emulation.approach(url).catch(() => {})
    },
    download: (begun) => downloadOf(bidi, begun, session.isLocal, closing.signal),
    fileChooser: (dialog) => fileChooserOf(bidi, dialog, session.isLocal),
  })
  const framesOf = (page?: Page): string[] =>
    [...pages.byFrame].flatMap(([id, owner]) => ((page ?? owner) === owner ? [id] : []))

  const aside: Aside = async (work) => {
    const tab = await pages.openTab()
    await network.page(tab.id).commands.route!(/./, (route: Route) => route.fulfill(BLANK))
    await work(tab).finally(() => tab.close(false))
  }
  const storage = storageCommands(bidiJar(bidi, userContext), origins, aside)
  const network = await networkOf({
    bidi,
    browserName: session.client.capabilities.browserName,
    userContext,
    options,
    observer,
    http,
    jar: storage,
    emit(id, event, payload) {
      const page = pages.byFrame.get(id)
      if (page) for (const each of [events, page.events]) each.emit(event, payload)
    },
  })

  function adopt(opened: Tab, opener?: Page): Page {
    const plain = opener && session.client.isChromium ? chromiumPopup(opened, lineOf(session)) : opened
    const tab: Tab = {
      ...plain,
      navigate: (url, waiting) => emulation.approach(url).then(() => plain.navigate(url, waiting)),
    }
    const page: Page = pageOf(tab, {
      options,
      opener,
      shared: events,
      traffic: network.page(tab.id),
      commands: {
        ...network.page(tab.id).commands,
        ...scripts.commandsFor({ contexts: [tab.id] }, () => framesOf(page)),
        emulateMedia: emulateMediaIn(bidi, tab.id, options),
      },
      native: session.client,
    })
    pages.byFrame.set(tab.id, page)
    observer.page(page)
    events.emit('page', page)
    opener?.events.emit('popup', page)
    return page
  }

  async function end(): Promise<void> {
    if (closing.signal.aborted) return
    closing.abort()
    session.lost.removeEventListener('abort', lose)
    pages.close()
    events.emit('close')
    await Promise.allSettled([network.close(), downloads && rm(downloads, { recursive: true, force: true })])
  }
  function lose(): void {
    observer.lost('The browser ended unexpectedly')
    void end()
  }
  async function close(): Promise<void> {
    await scripts.dispose()
    await bidi.send('browser.removeUserContext', { userContext }).finally(end)
  }
  async function start(): Promise<void> {
    const isDenied = options.acceptDownloads === false
    const downloadBehavior = isDenied ? { type: 'denied' } : { type: 'allowed', destinationFolder: downloads }
    if (isDenied || downloads) {
      await bidi
        .send('browser.setDownloadBehavior', { downloadBehavior, ...everyPage })
        .catch(isDenied ? orUnsupported('the option acceptDownloads') : () => {})
    }
    if (options.storageState !== undefined) await storage.setStorageState(options.storageState)
    if (options.serviceWorkers === 'block') await scripts.preload(everyPage, NO_SERVICE_WORKERS)
    await emulation.start()
  }

  session.lost.addEventListener('abort', lose)
  await start().catch(async (error: unknown) => {
    await close().catch(() => {})
    throw error
  })
  return {
    observes: true,
    commands: {
      ...network.commands,
      ...storage,
      ...emulation.commands,
      ...scripts.commandsFor(everyPage, framesOf),
    },
    clock: clockOf(
      () =>
        [...pages.byFrame].map(([id, { tab }]) =>
          id === tab.id ? tab.main : bidiFrame(bidi, id, tab.state),
        ),
      (source) => scripts.preload(everyPage, source),
    ),
    request: network.request,
    on: events.on,
    newPage: async () => adopt(await pages.openTab()),
    close,
    native: () => session.client,
  }
}
