import type { BrowserInfo } from './schema/records.ts'
import type { TestIdentity, TestResult } from './schema/result.ts'

export function variantKeyOf(variant: NonNullable<TestIdentity['variant']>): string {
  return Object.entries(variant)
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([app, { profile, target }]) => `${app}${profile ? `:${profile}` : ''}${target ? `@${target}` : ''}`)
    .join(',')
}

export function browserText({ name, version, emulated }: BrowserInfo): string {
  return `${name} ${version}${emulated ? ` emulating ${emulated}` : ''}`
}

/** What a test ran on besides its profile, as short phrases. */
export function variantFacts({ target, variant = {}, execution }: TestResult): string[] {
  const place = (name: string, browser?: BrowserInfo): string =>
    browser?.emulated ? `${name} (emulated ${browser.emulated})` : name
  return [
    ...(target ? [`target ${place(target, execution.browser)}`] : []),
    ...Object.entries(variant).map(([app, choice]) =>
      [
        `app ${app}`,
        choice.profile && `as ${choice.profile}`,
        choice.target && `on ${place(choice.target, execution.apps?.[app])}`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
  ]
}
