import { expect, test } from 'vitest'
import { remoteCapabilities } from './browsers.ts'

test.for([
  ['firefox', {}],
  [undefined, { browserName: 'Firefox' }],
] as const)('a remote Firefox is told never to repeat a script: %s %j', ([browser, theirs]) => {
  expect(remoteCapabilities(browser, theirs)).toMatchObject({
    'moz:firefoxOptions': { prefs: { 'remote.retry-on-abort': false } },
  })
})

test('a remote browser leaves dialogs to the test, and a native app gets only what the user gave', () => {
  expect(remoteCapabilities('webkit', {})).toEqual({
    browserName: 'safari',
    unhandledPromptBehavior: 'ignore',
  })
  expect(remoteCapabilities(undefined, { 'appium:app': 'shop.apk' })).toEqual({ 'appium:app': 'shop.apk' })
})
