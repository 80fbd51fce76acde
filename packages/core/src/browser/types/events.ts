import type { BrowserContext } from './context.ts'
import type { Request, Response } from './network.ts'
import type { Files, Waiting } from './options.ts'
import type { Page } from './page.ts'

export interface ConsoleMessage {
  type(): string
  text(): string
  location(): { url: string; lineNumber: number; columnNumber: number }
}

/** An alert, confirm or prompt. With no listener it is dismissed; a listener must answer it. */
export interface Dialog {
  type(): string
  message(): string
  defaultValue(): string
  accept(promptText?: string): Promise<void>
  dismiss(): Promise<void>
}

/** The file is deleted when its context closes. */
export interface Download {
  url(): string
  suggestedFilename(): string
  path(): Promise<string>
  saveAs(path: string): Promise<void>
  createReadStream(): Promise<NodeJS.ReadableStream>
  failure(): Promise<string | null>
  cancel(): Promise<void>
  delete(): Promise<void>
}

export interface FileChooser {
  isMultiple(): boolean
  setFiles(files: Files, options?: Waiting): Promise<void>
}

interface SharedEvents {
  console: ConsoleMessage
  dialog: Dialog
  request: Request
  requestfailed: Request
  requestfinished: Request
  response: Response
}

export interface PageEvents extends SharedEvents {
  close: Page
  crash: Page
  domcontentloaded: Page
  download: Download
  filechooser: FileChooser
  load: Page
  pageerror: Error
  popup: Page
}

export interface ContextEvents extends SharedEvents {
  close: BrowserContext
  page: Page
}

export type Predicate<Value> = (value: Value) => boolean | Promise<boolean>

/** A listener that throws fails the test. */
export interface Emitter<Events> {
  on<Name extends keyof Events>(event: Name, listener: (payload: Events[Name]) => unknown): this
  once: this['on']
  off: this['on']
  addListener: this['on']
  removeListener: this['on']
  removeAllListeners(event?: keyof Events): this
  /**
   * Start it before the action that causes the event, and await it after.
   *
   * @example
   * const popup = page.waitForEvent('popup')
   * await page.getByRole('link', { name: 'Help' }).click()
   * await expect(await popup).toHaveTitle('Help')
   */
  waitForEvent<Name extends keyof Events>(
    event: Name,
    options?: Predicate<Events[Name]> | (Waiting & { predicate?: Predicate<Events[Name]> }),
  ): Promise<Events[Name]>
}
