import type { TargetName } from './targets.ts'

export interface Capability {
  /** The targets that lack it. */
  lacking: TargetName[]
  /** The behaviours of the suite that need it. */
  titles: string[]
}

/** By their rows in docs/webdriver.md. Every behaviour that is not named here passes on every target. */
export const CAPABILITIES: Record<string, Capability> = {
  'Locators, actions, matchers, frames and shadow DOM': {
    lacking: [],
    titles: [],
  },
  'Navigation, popups, cookies and storage': {
    lacking: [],
    titles: [],
  },
  'Routes and extra headers': {
    lacking: ['webkit'],
    titles: [
      'a route answers with JSON',
      'a route aborts a navigation',
      'a route changes a request',
      'a route changes the real response',
      'the newest route goes first and falls back to the context',
      'a route can be used once',
      'unroute removes a route',
      'extra headers are sent',
    ],
  },
  'Request and response events': {
    lacking: ['webkit'],
    titles: ['waitForRequest and waitForResponse', 'a matcher does not pass on the page being left'],
  },
  "A navigation's response, and waitUntil": {
    lacking: ['webkit'],
    titles: [
      'goto gives the response, whatever its status',
      'goto follows a redirect',
      'goto need not wait for images',
      'a redirect links its requests, and each side has headers',
    ],
  },
  'Console messages and page errors': {
    lacking: ['webkit'],
    titles: [
      'waitForEvent takes a predicate',
      'an error in the page is an event and no failure',
      'console messages are kept until they are cleared',
    ],
  },
  'Init scripts and exposed functions': {
    lacking: ['webkit'],
    titles: ['an init script runs before those of the page', 'the page calls an exposed function'],
  },
  'The clock': {
    lacking: ['webkit'],
    titles: [
      'a fixed time stays fixed',
      'the system time runs on from where it is set',
      'runFor fires every tick and fastForward one',
      'actions and matchers work while the clock is paused',
    ],
  },
  'Downloads and file choosers': {
    lacking: ['webkit'],
    titles: [
      'a download has a name and can be saved',
      'a file chooser takes files',
      'a download is read as a stream',
    ],
  },
  "A dialog's type": {
    lacking: ['webkit'],
    titles: ['a listener answers a prompt'],
  },
  'Locale, time zone, position and offline': {
    lacking: ['webkit'],
    titles: [
      'locale and time zone apply',
      'testIdAttribute applies',
      'a granted permission gives the position',
      'a permission is taken back',
      'a context goes offline',
    ],
  },
  'A viewport as small as 400×300': {
    lacking: ['webkit'],
    titles: ['the viewport has a default and can be changed'],
  },
  'Media emulation': {
    lacking: ['firefox', 'webkit'],
    titles: ['emulateMedia'],
  },
  Touch: {
    lacking: ['firefox', 'webkit'],
    titles: ['tap sends a touch', 'the page sees the device, and the touchscreen taps'],
  },
  'Turning JavaScript off': {
    lacking: ['firefox', 'webkit'],
    titles: ['matchers still work'],
  },
  'Answering from a HAR file': {
    lacking: ['chromium', 'firefox', 'webkit'],
    titles: ['a HAR file answers'],
  },
}

export function gapsOf(target: TargetName): Set<string> {
  return new Set(
    Object.values(CAPABILITIES).flatMap(({ lacking, titles }) => (lacking.includes(target) ? titles : [])),
  )
}
