import type { ContextEvents, Emitter } from './events.ts'
import type { Clock } from './input.ts'
import type { Routing } from './network.ts'
import type { PageFunction, Size } from './options.ts'
import type { Media, Page } from './page.ts'
import type { APIRequestContext } from './request.ts'

export interface Cookie {
  name: string
  value: string
  domain: string
  path: string
  /** Seconds since the epoch, or -1 for a session cookie. */
  expires: number
  httpOnly: boolean
  secure: boolean
  sameSite: 'Strict' | 'Lax' | 'None'
}

export interface StorageState {
  cookies: Cookie[]
  origins: { origin: string; localStorage: { name: string; value: string }[] }[]
}

interface Geolocation {
  latitude: number
  longitude: number
  accuracy?: number
}

/** Set in the config's `use`, with `test.use`, or for one `browser.newContext()`. */
export interface ContextOptions extends Media {
  baseURL?: string
  /** 1280×720 by default. */
  viewport?: Size | null
  screen?: Size
  deviceScaleFactor?: number
  isMobile?: boolean
  hasTouch?: boolean
  userAgent?: string
  locale?: string
  timezoneId?: string
  geolocation?: Geolocation
  permissions?: string[]
  offline?: boolean
  extraHTTPHeaders?: Record<string, string>
  httpCredentials?: { username: string; password: string; origin?: string; send?: 'always' | 'unauthorized' }
  proxy?: { server: string; bypass?: string; username?: string; password?: string }
  ignoreHTTPSErrors?: boolean
  javaScriptEnabled?: boolean
  bypassCSP?: boolean
  acceptDownloads?: boolean
  serviceWorkers?: 'allow' | 'block'
  /** Cookies and storage to start with, or a file that `context.storageState()` wrote. */
  storageState?: string | StorageState
  /** What `getByTestId` reads. `data-testid` by default. */
  testIdAttribute?: string
}

export interface Scripting {
  /** Runs in every new document, before its own scripts. */
  addInitScript<Arg = undefined>(
    script: PageFunction<Arg, unknown> | { path?: string; content?: string },
    arg?: Arg,
  ): Promise<void>
  /** Puts a function on `window` that calls back into the test. */
  exposeFunction(name: string, callback: (...args: never[]) => unknown): Promise<void>
}

export interface Timing {
  /** Replaces `timeouts.action`, and `timeouts.navigation` unless that is set too. */
  setDefaultTimeout(ms: number): void
  setDefaultNavigationTimeout(ms: number): void
}

/** What a context asks of its driver, under the same names. */
export interface ContextCommands extends Routing, Scripting {
  cookies(urls?: string | readonly string[]): Promise<Cookie[]>
  /** Each needs `url`, or `domain` and `path`. */
  addCookies(
    cookies: readonly (Pick<Cookie, 'name' | 'value'> & Partial<Cookie> & { url?: string })[],
  ): Promise<void>
  clearCookies(filter?: Partial<Record<'name' | 'domain' | 'path', string | RegExp>>): Promise<void>
  grantPermissions(permissions: readonly string[], options?: { origin?: string }): Promise<void>
  clearPermissions(): Promise<void>
  setGeolocation(position: Geolocation | null): Promise<void>
  setOffline(offline: boolean): Promise<void>
  storageState(options?: { path?: string; indexedDB?: boolean }): Promise<StorageState>
  setStorageState(state: string | StorageState): Promise<void>
}

/** A browser state of its own: cookies, storage and the pages that share them. */
export interface BrowserContext extends ContextCommands, Emitter<ContextEvents>, Timing {
  readonly clock: Clock
  /** Calls the app's API with this context's cookies. */
  readonly request: APIRequestContext
  newPage(): Promise<Page>
  pages(): Page[]
  browser(): Browser
  isClosed(): boolean
  close(): Promise<void>
  native<Native = unknown>(): Promise<Native>
}

export interface Browser {
  /** Starts from the test's options. It is closed with the test, or with the file when `beforeAll` opened it. */
  newContext(options?: ContextOptions): Promise<BrowserContext>
  /** A page in a new context. */
  newPage(options?: ContextOptions): Promise<Page>
  contexts(): BrowserContext[]
  isConnected(): boolean
  /** Empty until the browser has started. */
  version(): string
  native<Native = unknown>(): Promise<Native>
}
