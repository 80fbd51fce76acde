import { unsupported } from '../browser/faults.ts'
import type { LocatorSteps } from '../browser/steps.ts'
import type { Tab } from '../browser/tab.ts'
import type { WidgetFacts } from '../ports/driver.ts'
import * as inPage from './in-page.ts'

/** What each in-page function would give, for an element that is in no DOM. */
const EQUIVALENTS = new Map<unknown, (facts: WidgetFacts, arg: unknown) => unknown>([
  [inPage.texts, (facts, useInnerText) => (useInnerText ? facts.visibleText : facts.text)],
  [
    inPage.attributes,
    ({ attributes }, name) => new Map(Object.entries(attributes)).get(String(name)) ?? null,
  ],
  [inPage.contents, ({ value, text }) => value ?? text],
  [inPage.focus, ({ focused }) => focused],
  [inPage.viewportShares, ({ viewportShare }) => viewportShare],
])

/** Stands in for running `fn` on the matches, on a page that has `widgets`. */
export async function readWidgets(
  tab: Tab,
  steps: LocatorSteps,
  fn: unknown,
  arg: unknown,
): Promise<unknown[]> {
  const equivalent = EQUIVALENTS.get(fn)
  if (!equivalent) throw unsupported(tab.session, 'a matcher that needs a DOM')
  const values = (await tab.driver!.widgets!.read(steps)).map((facts) => equivalent(facts, arg))
  if (values.includes(undefined))
    throw unsupported(tab.session, "a matcher that needs more than the app's page source tells")
  return values
}
