import type { DriverBrowser } from '@proofrun/core'
import type { Http } from '../network/client.ts'
import { openBidiContext } from './bidi-context.ts'
import type { Bidi } from './bidi.ts'
import { openClassicContext, refuseOptions } from './classic-context.ts'
import type { Session } from './open.ts'

type Body = Omit<DriverBrowser, 'info'>

async function bidiBrowser(session: Session, bidi: Bidi, http: Http): Promise<Body> {
  await bidi.send('session.subscribe', { events: ['browsingContext', 'script.message'] })
  await bidi.send('session.subscribe', { events: ['input.fileDialogOpened'] }).catch(() => {})
  return {
    isConnected: () => !session.lost.aborted,
    isStaying: () =>
      bidi.send('browser.getUserContexts', {}).then(
        () => true,
        () => false,
      ),
    newContext: (options, observer) => openBidiContext(session, bidi, options, observer, http),
    close: session.close,
    native: () => session.client,
  }
}

/** Each context is a session, so the loss of one is that context's alone. */
function classicBrowser(first: Session, reopen: () => Promise<Session>, http: Http): Body {
  const sessions = new Set([first])
  let unused: Session | undefined = first
  let latest = first
  let isClosed = false
  return {
    isConnected: () => !isClosed,
    async newContext(options, observer) {
      refuseOptions(options, observer)
      const ready = unused?.lost.aborted ? undefined : unused
      unused = undefined
      const session = (latest = ready ?? (await reopen()))
      sessions.add(session)
      session.lost.addEventListener('abort', () => void session.close().then(() => sessions.delete(session)))
      if (isClosed) await session.close()
      return openClassicContext(session, options, observer, http).catch(async (error: unknown) => {
        await session.close()
        throw error
      })
    },
    async close() {
      isClosed = true
      await Promise.all([...sessions].map((session) => session.close()))
    },
    native: () => latest.client,
  }
}

export async function browserOf(
  session: Session,
  name: string,
  http: Http,
  reopen: () => Promise<Session>,
): Promise<DriverBrowser> {
  const { bidi, client } = session
  const info = { name, version: client.capabilities.browserVersion ?? '', driver: 'webdriver' }
  if (!bidi) return { info, ...classicBrowser(session, reopen, http) }
  try {
    return { info, ...(await bidiBrowser(session, bidi, http)) }
  } catch (error) {
    await session.close()
    throw error
  }
}
