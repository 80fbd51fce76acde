import { expect, test } from 'vitest'
import { readArguments } from './arguments.ts'
import { screenshotsConfig } from './config.ts'

test("a call's options go over the config's, which go over the defaults", () => {
  const config = screenshotsConfig.parse({ threshold: 0.2, maxDiffPixels: 5 })
  expect(
    readArguments([['a', 'b.png'], { maxDiffPixels: 1, threshold: undefined }], config, false),
  ).toMatchObject({
    name: 'a/b',
    options: { threshold: 0.2, maxDiffPixels: 1, perPlatform: true },
  })
  expect(readArguments([{ fullPage: true }], {}, false)).toMatchObject({
    name: undefined,
    options: { fullPage: true },
  })
})

test.for<[unknown[], string]>([
  [[''], 'cannot be empty'],
  [[{ treshold: 0.1 }], 'The nearest valid one is "threshold"'],
  [['a', { maxDiffPixelRatio: 5 }], '"maxDiffPixelRatio" is not valid'],
  [[{ fullPage: true }], 'are for a page'],
])('%j is refused for a locator', ([args, message]) => {
  expect(() => readArguments(args, {}, true)).toThrow(message)
})
