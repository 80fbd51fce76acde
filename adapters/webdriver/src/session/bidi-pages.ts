import type { FileChooser } from '@proofrun/core'
import { bidiTab, dialogOf, type Prompt } from '../page/bidi-tab.ts'
import type { Page } from '../page/page.ts'
import type { Tab } from '../page/tab.ts'
import type { Bidi } from './bidi.ts'
import type { DownloadStart } from './downloads.ts'

interface Created {
  context: string
  userContext: string
  parent?: string | null
  originalOpener?: string | null
}

export interface FileDialog {
  context: string
  multiple: boolean
  element?: { sharedId: string }
}

interface Owner {
  /** Makes a page of a tab that opened by itself. */
  adopt(tab: Tab, opener: Page | undefined): Page
  /** A frame is on its way to this address, or has come to it. */
  sawUrl(url: string): void
  download(start: DownloadStart): unknown
  fileChooser(dialog: FileDialog): FileChooser
}

/** The pages of one user context, and what the browser says about them. */
export class BidiPages {
  /** By the id of each of their frames. */
  readonly byFrame = new Map<string, Page>()
  readonly #bidi: Bidi
  readonly #userContext: string
  readonly #stops: (() => void)[]
  /** A tab is reported before the command that opens it says that it is ours. */
  readonly #unclaimed = new Map<string, Tab>()
  readonly #owner: Owner
  #opening = 0

  constructor(bidi: Bidi, userContext: string, owner: Owner) {
    this.#bidi = bidi
    this.#userContext = userContext
    this.#owner = owner
    const on = <Event extends { context: string }>(
      name: string,
      hear: (event: Event, page: Page) => unknown,
    ) =>
      bidi.on(name, (event: Event) => {
        const page = this.byFrame.get(event.context)
        if (page) hear(event, page)
      })
    this.#stops = [
      bidi.on('browsingContext.contextCreated', (created: Created) => this.#created(created)),
      on('browsingContext.contextDestroyed', ({ context }, { tab }) => {
        if (tab.id === context) tab.state.close()
        for (const [id, page] of this.byFrame) if (id === context || page.isClosed()) this.byFrame.delete(id)
      }),
      ...['navigationStarted', 'navigationCommitted'].map((name) =>
        on(`browsingContext.${name}`, ({ url }: { context: string; url: string }) => owner.sawUrl(url)),
      ),
      on('browsingContext.userPromptOpened', (prompt: Prompt, { tab }) =>
        tab.state.events.emit('dialog', {
          ...dialogOf(bidi, prompt),
          leaves: prompt.type === 'beforeunload',
        }),
      ),
      on('browsingContext.downloadWillBegin', (start: DownloadStart, { events }) =>
        events.emit('download', owner.download(start)),
      ),
      on('input.fileDialogOpened', (dialog: FileDialog, { events }) =>
        events.emit('filechooser', owner.fileChooser(dialog)),
      ),
    ]
  }

  /** A tab that is no page yet. It has a window of its own, since one behind another gets no animation frames. */
  async openTab(): Promise<Tab> {
    this.#opening++
    try {
      const params = { type: 'window', userContext: this.#userContext }
      const { context } = await this.#bidi.send<Created>('browsingContext.create', params)
      const tab = this.#unclaimed.get(context) ?? bidiTab(this.#bidi, context)
      this.#unclaimed.delete(context)
      return tab
    } finally {
      if (--this.#opening === 0) this.#adoptUnclaimed()
    }
  }

  close(): void {
    for (const stop of this.#stops) stop()
    for (const page of this.byFrame.values()) page.tab.state.close()
  }

  #created({ context, parent, userContext, originalOpener }: Created): void {
    const page = this.byFrame.get(parent ?? '')
    if (page) this.byFrame.set(context, page)
    if (parent || userContext !== this.#userContext || this.byFrame.has(context)) return
    const opener = this.byFrame.get(originalOpener ?? '')
    const tab = bidiTab(this.#bidi, context, !!opener)
    if (opener || this.#opening === 0) this.#owner.adopt(tab, opener)
    else this.#unclaimed.set(context, tab)
  }

  #adoptUnclaimed(): void {
    for (const tab of this.#unclaimed.values()) this.#owner.adopt(tab, undefined)
    this.#unclaimed.clear()
  }
}
