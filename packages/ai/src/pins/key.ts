import type { Attempt, Target } from '@proofrun/core'
import { titleOf } from '@proofrun/results'
import type { PinKey } from './entries.ts'

/** The key of an attempt's next claim or instruction. It is added to `keys`, which are those before it. */
export function nextKey(keys: PinKey[], claim: string, within: Target | undefined, attempt: Attempt): PinKey {
  const { test, variant, host } = attempt
  const app = within?.tab.session.variant.app
  const place = [app && `apps.${app.name}`, within?.steps && host.secrets.mask(within.label)]
  const scope = place.filter(Boolean).join('.') || undefined
  const occurrence = keys.filter((each) => each.claim === claim && each.scope === scope).length + 1
  const key = {
    test: titleOf(test).slice(0, variant.label === undefined ? undefined : -` [${variant.label}]`.length),
    claim,
    scope,
    occurrence,
    variant: test.profile,
  }
  keys.push(key)
  return key
}
