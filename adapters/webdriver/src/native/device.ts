import { firstLine, messageOf } from '@proofrun/results'
import { Fault } from '../fault.ts'
import { ELEMENT_KEY, type InputSource } from '../surface.ts'

/** The commands of a webdriverio session that a native app needs. */
export interface AppClient {
  capabilities: object
  getPageSource(): Promise<string>
  findElements(using: string, value: string): Promise<Record<string, string>[]>
  getElementText(id: string): Promise<string>
  elementClick(id: string): Promise<unknown>
  elementClear(id: string): Promise<unknown>
  elementSendKeys(id: string, text: string): Promise<unknown>
  performActions(sources: object[]): Promise<unknown>
  takeScreenshot(): Promise<string>
}

export interface AppSession {
  client: AppClient
  close(): Promise<void>
}

const STALE = /^(?:stale element reference|no such element)$/
const REFUSED = /^(?:invalid element state|element not interactable|unexpected alert open)$/
const GONE =
  /invalid session id|session is either terminated|session has been deleted|ECONNREFUSED|ECONNRESET|UND_ERR_SOCKET|fetch failed|instrumentation process is not running/

/** One Appium session. Its errors are `Fault`s. */
export class Device {
  readonly native: AppClient
  readonly #session: AppSession
  readonly #onLost: (what: string) => void
  #closing: Promise<void> | undefined

  constructor(session: AppSession, onLost: (what: string) => void) {
    this.native = session.client
    this.#session = session
    this.#onLost = onLost
  }

  isClosed(): boolean {
    return this.#closing !== undefined
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#session.close().catch(() => {}))
  }

  source(): Promise<string> {
    return this.#ask((client) => client.getPageSource())
  }

  async find(xpath: string): Promise<string[]> {
    const found = await this.#ask((client) => client.findElements('xpath', xpath))
    return found.map((reference) => reference[ELEMENT_KEY] ?? reference.ELEMENT!)
  }

  text(id: string): Promise<string> {
    return this.#ask((client) => client.getElementText(id))
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.#ask((client) => client.takeScreenshot()), 'base64')
  }

  /** False if the element was gone, so that nothing was done. */
  tap(id: string): Promise<boolean> {
    return this.#input((client) => client.elementClick(id))
  }

  /** False if the element was gone, so that nothing was done. */
  async fill(id: string, text: string): Promise<boolean> {
    if (!(await this.#input((client) => client.elementClear(id)))) return false
    if (text === '' || (await this.#input((client) => client.elementSendKeys(id, text)))) return true
    throw new Fault('refused', 'The field went away after it was cleared.')
  }

  async perform(sources: InputSource[]): Promise<void> {
    await this.#ask((client) => client.performActions(sources), true)
  }

  #input(send: (client: AppClient) => Promise<unknown>): Promise<boolean> {
    return this.#ask(send, true).then(
      () => true,
      (error: Fault) => (error.kind === 'navigated' ? false : Promise.reject(error)),
    )
  }

  async #ask<Value>(send: (client: AppClient) => Promise<Value>, isInput = false): Promise<Value> {
    if (this.isClosed()) throw new Fault('closed', 'The app is closed.', { inputMayBeSent: false })
    try {
      return await send(this.native)
    } catch (error) {
      const { name } = error as Error
      // webdriverio ends its message with the request, which may hold what was typed.
      const message = firstLine(messageOf(error)).replace(/^WebDriverError: | when running ".*/g, '')
      if (STALE.test(name)) throw new Fault('navigated', message, { inputMayBeSent: false })
      if (REFUSED.test(name)) throw new Fault('refused', message, { inputMayBeSent: isInput })
      const isGone = GONE.test(`${name} ${message}`)
      if (isGone && !this.isClosed()) this.#onLost("The app's session ended unexpectedly")
      const kind = isGone ? 'closed' : /timeout|timed out/i.test(`${name} ${message}`) ? 'timeout' : 'other'
      throw new Fault(kind, message, { inputMayBeSent: isInput })
    }
  }
}
