import { setMaxListeners } from 'node:events'
import { hideEndpoint, LATE, within } from '@proofrun/core'
import { formatDuration, messageOf, ProofrunError, truncate } from '@proofrun/results'
import { Fault } from '../fault.ts'
import {
  type BrowserName,
  type Capabilities,
  familyOf,
  LOCAL_BROWSERS,
  mergeCapabilities,
  remoteCapabilities,
} from '../programs/browsers.ts'
import { guard } from '../programs/guarded.ts'
import { type LocalDriver, startDriver } from '../programs/local.ts'
import { type Bidi, bidiOver, type Socket } from './bidi.ts'
import { connectionTo, credentialsIn, sessionAddress } from './endpoint.ts'
import { loadWebdriverio } from './load.ts'

const REASON_LIMIT = 500
const LOCAL_LIMIT_MS = 80_000
/** Core limits each command. This only keeps webdriverio from giving up first. */
const REQUEST_LIMIT_MS = 3_600_000

export interface SessionOptions {
  /** The target's name, for messages. */
  target: string
  browser?: BrowserName | undefined
  /** Without one, a driver program is started on this machine. */
  url?: string | undefined
  capabilities: Capabilities
  /** Milliseconds that a remote end has to give a session. */
  timeout: number
  headed: boolean
  /** Of a local Chromium. */
  browserPath: string | undefined
}

/** One WebDriver session, with whatever had to be started for it. */
export interface Session {
  client: WebdriverIO.Browser
  /** Absent where the remote end speaks only classic WebDriver. */
  bidi: Bidi | undefined
  isLocal: boolean
  /** For a local browser's files. It goes with the session. */
  folder: string | undefined
  /** Where its classic commands go. */
  address: { url: string; headers: Record<string, string> }
  /** Aborts, with a `closed` fault, once the session is known to be over. */
  lost: AbortSignal
  /** Ends the session, here and at the remote end. */
  close(this: void): Promise<void>
}

async function connect(url: string, capabilities: Capabilities): Promise<WebdriverIO.Browser> {
  const { remote } = await loadWebdriverio()
  const options = {
    ...connectionTo(url),
    capabilities,
    logLevel: 'silent' as const,
    // A command that is sent again may click again.
    connectionRetryCount: 0,
    connectionRetryTimeout: REQUEST_LIMIT_MS,
  }
  const opened = await remote(options, (client) => {
    // Seeing this, webdriverio would put its own scripts into every page, and answer every dialog.
    delete (client as unknown as { capabilities: Capabilities }).capabilities.webSocketUrl
    return client
  })
  // Without that capability it does not wait for its socket either.
  const handler = Reflect.get(opened, '_bidiHandler') as { waitForConnected(): Promise<boolean> } | undefined
  await handler?.waitForConnected()
  return opened
}

function sessionOf(client: WebdriverIO.Browser, url: string, driver?: LocalDriver): Session {
  const address = { url: sessionAddress(url, client.sessionId), headers: connectionTo(url).headers }
  const guarded = driver ?? guard({ session: address })
  const { socket } = (Reflect.get(client, '_bidiHandler') ?? {}) as {
    socket?: Socket & { terminate(): void }
  }
  const loss = new AbortController()
  setMaxListeners(0, loss.signal)
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => {
    if (closing) return closing
    closing = guarded.stop()
    loss.abort(new Fault('closed', 'The browser has closed.'))
    socket?.terminate()
    return closing
  }
  void guarded.ended.then(close)
  for (const event of ['close', 'error'] as const) socket?.on(event, () => void close())
  const bidi = socket && bidiOver(socket, loss.signal)
  return { client, bidi, isLocal: !!driver, folder: driver?.folder, address, lost: loss.signal, close }
}

function reasonOf(error: unknown, url: string, capabilities: Capabilities): string {
  const credentials = credentialsIn(url, capabilities).map(([, value]) => value)
  return truncate(hideEndpoint(messageOf(error), url, credentials).trim(), REASON_LIMIT)
}

async function openLocal(options: SessionOptions): Promise<Session> {
  const { browser = 'chromium', headed, target } = options
  const capabilities = mergeCapabilities(LOCAL_BROWSERS[browser].capabilities(options), options.capabilities)
  await loadWebdriverio()
  const driver = await startDriver(browser, headed)
  try {
    const client = await within(LOCAL_LIMIT_MS, connect(driver.url, capabilities))
    if (client === LATE) throw new Error(`it did not answer within ${formatDuration(LOCAL_LIMIT_MS)}.`)
    return sessionOf(client, driver.url, driver)
  } catch (error) {
    await driver.stop()
    const reason = reasonOf(error, driver.url, capabilities)
    throw new ProofrunError(
      'setup_failed',
      `The target "${target}" could not start ${browser}: ${reason}\nCheck that the browser is installed, and that ${LOCAL_BROWSERS[browser].program} is made for its version.`,
    )
  }
}

async function openRemote(
  url: string,
  { browser, target, timeout, ...options }: SessionOptions,
): Promise<Session> {
  const capabilities = remoteCapabilities(browser, options.capabilities)
  await loadWebdriverio()
  const opening = connect(url, capabilities).then((client) => sessionOf(client, url))
  const refusal = (reason: string): ProofrunError =>
    new ProofrunError(
      'setup_failed',
      `The target "${target}" got no session from ${new URL(url).origin}: ${reason}`,
    )
  const session = await within(timeout, opening).catch((error: unknown) => {
    const reason = reasonOf(error, url, capabilities)
    throw refusal(
      `${reason}\nCheck that the server is running, and that it has a browser with these capabilities.`,
    )
  })
  if (session !== LATE) return session
  // A grid keeps the request in its queue, and may yet grant it.
  opening.then((late) => late.close()).catch(() => {})
  throw refusal(
    `it gave none within ${formatDuration(timeout)}.\nIf it is full, run fewer workers, or raise the target's timeout.`,
  )
}

export async function openSession(options: SessionOptions): Promise<Session> {
  const { url, target, browser } = options
  const session = await (url === undefined ? openLocal(options) : openRemote(url, options))
  const given = familyOf(session.client.capabilities)
  if (!browser || !given || given === browser) return session
  await session.close()
  throw new ProofrunError(
    'setup_failed',
    `The target "${target}" is for ${browser}, but its session is one of ${given}. Make its \`browser\` and its capabilities agree.`,
  )
}
