import type { Secret } from '../../secrets/secrets.ts'
import type { ContextOptions, StorageState } from './context.ts'
import type { APIResponse } from './network.ts'
import type { Waiting } from './options.ts'

type Field = string | number | boolean | Secret

/** A `secret()` handle can stand for any value of `data`, `form`, `multipart`, `params` and `headers`. */
export interface RequestOptions extends Waiting {
  /** An object is sent as JSON. */
  data?: unknown
  form?: Record<string, Field> | FormData
  multipart?: Record<string, Field | { name: string; mimeType: string; buffer: Buffer }> | FormData
  params?: Record<string, Field> | URLSearchParams | string
  headers?: Record<string, string | Secret>
  failOnStatusCode?: boolean
  ignoreHTTPSErrors?: boolean
  maxRedirects?: number
  /** Further tries after a connection was reset. */
  maxRetries?: number
}

export type Verb = 'get' | 'head' | 'post' | 'put' | 'patch' | 'delete'

/** Calls the app's API. A path is taken from `baseURL`, and an error status is no failure by itself. */
export interface APIRequestContext extends Record<
  Verb,
  (url: string, options?: RequestOptions) => Promise<APIResponse>
> {
  fetch(url: string, options?: RequestOptions & { method?: string }): Promise<APIResponse>
  storageState(options?: { path?: string }): Promise<StorageState>
  /** Not needed: it is closed with the test, or with the file when `beforeAll` opened it. */
  dispose(): Promise<void>
}

export interface APIRequest {
  /** A client with cookies of its own. It starts from the test's options. */
  newContext(options?: ContextOptions): Promise<APIRequestContext>
}
