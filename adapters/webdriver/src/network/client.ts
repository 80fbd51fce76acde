import type { ContextCommands, ContextOptions, Cookie, Driver, DriverRequest } from '@proofrun/core'
import { isProofrunError } from '@proofrun/results'
import { Fault } from '../fault.ts'

/** Another driver's HTTP client, which needs no browser. */
export type Http = Required<Pick<Driver, 'newRequest' | 'explain'>>

export type CookieJar = Pick<ContextCommands, 'cookies' | 'addCookies' | 'clearCookies' | 'storageState'>

/** A client with cookies of its own, whose errors this driver can explain. */
export async function newRequest(http: Http, options: ContextOptions): Promise<DriverRequest> {
  const client = await http.newRequest(options)
  return {
    fetch: (...args) =>
      client.fetch(...args).catch((error: unknown) => {
        if (isProofrunError(error)) throw error
        const { kind, message, inputMayBeSent } = http.explain(error)
        throw new Fault(kind, message, { inputMayBeSent })
      }),
    storageState: (given) => client.storageState(given),
    dispose: () => client.dispose(),
  }
}

const keyOf = ({ name, domain, path }: Cookie): string => JSON.stringify([name, domain, path])

/** Only what the responses changed, so that what the page has set meanwhile stays. */
async function copyChanges(before: Cookie[], after: Cookie[], jar: CookieJar): Promise<void> {
  const old = new Map(before.map((cookie) => [keyOf(cookie), cookie]))
  const changed = after.filter((cookie) => JSON.stringify(old.get(keyOf(cookie))) !== JSON.stringify(cookie))
  for (const cookie of after) old.delete(keyOf(cookie))
  for (const { name, domain, path } of old.values()) await jar.clearCookies({ name, domain, path })
  if (changed.length > 0) await jar.addCookies(changed)
}

/** A context's `request`. Each call starts from the browser's cookies and hands back those that it was sent. */
export function sharedRequest(http: Http, options: () => ContextOptions, jar: CookieJar): DriverRequest {
  /** Each holds the body of its response. */
  const clients: DriverRequest[] = []
  return {
    async fetch(...args) {
      const storageState = { cookies: await jar.cookies(), origins: [] }
      const client = await newRequest(http, { ...options(), storageState })
      clients.push(client)
      const before = (await client.storageState()).cookies
      try {
        return await client.fetch(...args)
      } finally {
        await copyChanges(before, (await client.storageState()).cookies, jar)
      }
    },
    storageState: (given) => jar.storageState(given),
    async dispose() {
      await Promise.all(clients.splice(0).map((client) => client.dispose()))
    },
  }
}
