import { usageError } from '@proofrun/results'
import { type Call, command } from '../attempt/command.ts'
import { currentScope, outsideScope } from '../attempt/scope.ts'
import { requireOptions } from '../options.ts'
import type { DriverRequest } from '../ports/driver.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { show } from '../show.ts'
import { Deadline } from '../timers.ts'
import { parseContextOptions } from './context-options.ts'
import { unsupported } from './faults.ts'
import { addOmissions } from './omissions.ts'
import { type Row, send } from './send.ts'
import { Session } from './session.ts'
import type { ContextOptions, StorageState } from './types/context.ts'
import type { APIResponse } from './types/network.ts'
import type { APIRequest, APIRequestContext, RequestOptions, Verb } from './types/request.ts'

type Open = (call: Call) => Promise<DriverRequest | undefined>

const VERBS: Verb[] = ['get', 'head', 'post', 'put', 'patch', 'delete']
const OPTIONS =
  'data form multipart params headers method failOnStatusCode ignoreHTTPSErrors maxRedirects maxRetries timeout signal'
const SAFE = new Set(['GET', 'HEAD', 'OPTIONS'])

/** Whether an HTTP method, in capitals, is one that changes nothing. */
export const isRead = (method: string): boolean => SAFE.has(method)

/** Plain data with each handle replaced by its secret. The test's objects may come from another realm. */
function revealed(value: unknown, secrets: Secrets): unknown {
  const plain = secrets.reveal(value)
  if (Array.isArray(plain)) return plain.map((each) => revealed(each, secrets))
  const prototype: unknown = typeof plain === 'object' && plain !== null && Object.getPrototypeOf(plain)
  if (!prototype || Object.getPrototypeOf(prototype) !== null) return plain
  return Object.fromEntries(
    Object.entries(plain as object).map(([key, each]) => [key, revealed(each, secrets)]),
  )
}

/** The verbs come from a list. */
export interface RequestHandle extends Pick<APIRequestContext, Verb> {}

export class RequestHandle implements APIRequestContext {
  readonly #session: Session
  readonly #open: Open
  readonly #dispose: () => unknown

  static {
    for (const verb of VERBS) {
      this.prototype[verb] = function (url, options) {
        return this.#fetch(verb, url, options)
      }
    }
    addOmissions(this.prototype, 'request')
  }

  /** A client with cookies of its own, which needs no browser. */
  static alone(options: ContextOptions): RequestHandle {
    const session = new Session(currentScope('request'), parseContextOptions(options))
    let client: Promise<DriverRequest | undefined> | undefined
    session.onClose = () => client?.then((opened) => opened?.dispose())
    const open: Open = async (call) => {
      if (session.closed)
        throw usageError(`The request context is disposed, so this cannot run: ${call.title}`)
      session.checkpoint?.usedBy(call.attempt)
      client ??= outsideScope(async () =>
        session.browsers.driver.newRequest?.(await session.finalOptions(), session.checkpoint?.check),
      )
      return call.scope.part.untimed(client)
    }
    return new RequestHandle(session, open, () => session.close())
  }

  constructor(session: Session, open: Open, dispose: () => unknown = () => {}) {
    this.#session = session
    this.#open = open
    this.#dispose = dispose
  }

  fetch(url: string, options?: RequestOptions & { method?: string }): Promise<APIResponse> {
    return this.#fetch('fetch', url, options)
  }

  storageState(options?: { path?: string }): Promise<StorageState> {
    return command({ kind: 'read', title: 'request.storageState()' }, (call) =>
      this.#send(call, 'storageState', { kind: 'read' }, [options], 0),
    )
  }

  async dispose(): Promise<void> {
    await this.#dispose()
  }

  #fetch(
    name: Verb | 'fetch',
    url: string,
    given: (RequestOptions & { method?: string }) | undefined,
  ): Promise<APIResponse> {
    const {
      host,
      limits,
      options: { baseURL },
    } = this.#session
    return command({ kind: 'action', title: `request.${name}(${show(url)})` }, async (call) => {
      if (typeof url !== 'string' || !URL.canParse(url, baseURL))
        throw usageError(`${call.title} needs a full URL, or a path and a baseURL.`)
      requireOptions(`request.${name}`, given, OPTIONS)
      const options = { ...given }
      const method = (name === 'fetch' ? (options.method ?? 'GET') : name).toUpperCase()
      // A write that gets no answer may have happened, like a click.
      const row: Row = { kind: 'action', options: 1, input: !isRead(method) }
      const limitMs = options.timeout ?? limits.navigation ?? host.timeouts.navigation
      const response = await this.#send<APIResponse>(
        call,
        'fetch',
        row,
        [url, revealed({ ...options, method }, host.secrets)],
        limitMs,
      )
      call.variables.status = String(response.status())
      return response
    })
  }

  async #send<Value>(
    call: Call,
    method: keyof DriverRequest,
    row: Row,
    args: unknown[],
    limitMs: number,
  ): Promise<Value> {
    const session = this.#session
    const receiver = await this.#open(call)
    if (!receiver) throw unsupported(session, call.title)
    return send(call, {
      session,
      receiver,
      method,
      row,
      args,
      deadline: new Deadline(limitMs),
    }) as Promise<Value>
  }
}

export const request: APIRequest = {
  newContext: (options) =>
    command({ kind: 'action', title: 'request.newContext()' }, async ({ attempt }) =>
      RequestHandle.alone({ ...(await attempt.contextOptions()), ...options }),
    ),
}
