import { readFile } from 'node:fs/promises'
import path from 'node:path'
import type { ContextCommands, StorageState } from '@proofrun/core'
import { messageOf, usageError, writeAtomically } from '@proofrun/results'
import { type OriginStorage, readStorage, writeStorage } from '../page/origin-storage.ts'
import type { Tab } from '../page/tab.ts'
import { cookieCommands, type Jar } from './cookies.ts'
import { orUnsupported, unsupported } from './errors.ts'

/** A page of no meaning, through which an origin's storage is reached. */
const BLANK_PAGE = '__proofrun/blank'

/** Does `work` in a tab that the test never sees. */
export type Aside = (work: (tab: Tab) => Promise<void>) => Promise<void>

/** Shows each folder's blank page in turn. A folder is a URL that ends with a slash. */
export async function visit(
  aside: Aside,
  folders: Iterable<string>,
  work: (tab: Tab, folder: string) => Promise<unknown>,
): Promise<void> {
  const all = new Set(folders)
  if (all.size === 0) return
  await aside(async (tab) => {
    for (const folder of all) {
      const { origin } = new URL(folder)
      await tab.navigate(folder + BLANK_PAGE, {})
      if ((await tab.main.call('() => location.origin')) !== origin)
        throw unsupported(`reaching the cookies and storage of ${origin}, which sent the browser elsewhere`)
      await work(tab, folder)
    }
  })
}

/** Adds the origin of a web address. */
export function noteOrigin(origins: Set<string>, url: string): void {
  if (/^https?:/.test(url)) origins.add(new URL(url).origin)
}

async function stateIn(file: string): Promise<Partial<StorageState>> {
  try {
    return JSON.parse((await readFile(file, 'utf8')).replace(/^\uFEFF/, '')) as StorageState
  } catch (error) {
    const reason = error instanceof SyntaxError ? 'it is not JSON' : messageOf(error)
    throw usageError(`The storage state ${file} cannot be read: ${reason}`)
  }
}

type Commands = ReturnType<typeof cookieCommands> & Pick<ContextCommands, 'storageState' | 'setStorageState'>

/** `origins` are those that the context has been at, since neither protocol lists the ones with storage. */
export function storageCommands(jar: Jar, origins: Set<string>, aside: Aside): Commands {
  const cookies = cookieCommands(jar)
  const atEach = (work: (tab: Tab, origin: string) => Promise<unknown>): Promise<void> =>
    visit(
      aside,
      [...origins].map((origin) => `${origin}/`),
      (tab, folder) => work(tab, folder.slice(0, -1)),
    ).catch(orUnsupported('keeping values in IndexedDB that are not JSON'))
  return {
    ...cookies,
    async storageState({ path: file, indexedDB = false } = {}) {
      const state: StorageState = { cookies: await jar.all(), origins: [] }
      await atEach(async ({ main }, origin) => {
        const storage = await main.call<OriginStorage>(String(readStorage), indexedDB)
        if (storage.localStorage.length > 0 || storage.indexedDB?.length)
          state.origins.push({ origin, ...storage })
      })
      if (file !== undefined) writeAtomically(path.resolve(file), JSON.stringify(state, null, 2))
      return state
    },
    async setStorageState(given) {
      const state = typeof given === 'string' ? await stateIn(given) : given
      const stored = new Map(state.origins?.map((each) => [new URL(each.origin).origin, each]))
      await cookies.clearCookies()
      for (const origin of stored.keys()) origins.add(origin)
      await atEach(({ main }, origin) =>
        main.call(String(writeStorage), stored.get(origin) ?? { localStorage: [] }),
      )
      await cookies.addCookies(state.cookies ?? [])
    },
  }
}
