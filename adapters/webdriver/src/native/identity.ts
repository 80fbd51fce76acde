import type { BrowserInfo } from '@proofrun/results'

function reader(capabilities: object): (...names: string[]) => string | undefined {
  const given = capabilities as Record<string, unknown>
  return (...names) =>
    names
      .flatMap((name) => [given[name], given[`appium:${name}`]])
      .find((value): value is string => typeof value === 'string' && value !== '')
}

/** Whether these capabilities are those of an Appium session with no browser. */
export function isNative(capabilities: object): boolean {
  const read = reader(capabilities)
  return !read('browserName') && !!read('automationName', 'app', 'appPackage', 'bundleId')
}

export function infoOf(capabilities: object): BrowserInfo {
  const read = reader(capabilities)
  // An address may carry a token.
  const file = read('app')
    ?.replace(/[?#].*/s, '')
    .split(/[\\/]/)
    .findLast(Boolean)
  const device = read('deviceModel', 'deviceName')
  return {
    name: read('appPackage', 'bundleId') ?? file ?? 'app',
    version: '',
    driver: 'webdriver',
    native: {
      platform: [read('platformName'), read('platformVersion')].filter(Boolean).join(' '),
      automation: read('automationName') ?? '',
      ...(device && { device }),
    },
  }
}
