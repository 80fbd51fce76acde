import type { DriverBrowser } from '@proofrun/core'
import type { Http } from '../network/index.ts'
import { openBidiContext } from './bidi-context.ts'
import { unsupported } from './errors.ts'
import type { Session } from './open.ts'

export async function browserOf(session: Session, name: string, http: Http): Promise<DriverBrowser> {
  const { bidi, client } = session
  if (!bidi) throw unsupported('classic WebDriver')
  await bidi.send('session.subscribe', { events: ['browsingContext', 'script.message'] })
  return {
    info: { name, version: client.capabilities.browserVersion ?? '', driver: 'webdriver' },
    isConnected: () => !session.lost.aborted,
    isStaying: () =>
      bidi.send('browser.getUserContexts', {}).then(
        () => true,
        () => false,
      ),
    newContext: (options, observer) => openBidiContext(session, bidi, options, observer, http),
    close: session.close,
    native: () => client,
  }
}
