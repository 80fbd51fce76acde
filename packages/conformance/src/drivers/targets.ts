/** Each WebDriver target that runs on this machine, as a user's config names it. */
export const TARGETS = {
  chromium: { driver: 'webdriver', browser: 'chromium' },
  firefox: { driver: 'webdriver', browser: 'firefox' },
  webkit: { driver: 'webdriver', browser: 'webkit' },
}

export type TargetName = keyof typeof TARGETS

/** `DRIVER_TARGETS=firefox,webkit` narrows the tests to some. */
export const TARGET_NAMES = (process.env.DRIVER_TARGETS?.split(',') ?? Object.keys(TARGETS)) as TargetName[]
