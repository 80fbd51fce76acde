import type { Attempt, Target } from '@proofrun/core'
import { bareTitleOf, sha256 } from '@proofrun/results'
import type { PinKey } from './entries.ts'

/** The key of an attempt's next claim or instruction. It is added to `keys`, which are those before it. */
export function nextKey(keys: PinKey[], claim: string, within: Target | undefined, attempt: Attempt): PinKey {
  const { test, host } = attempt
  const app = within?.tab.session.variant.app
  const place = [app && `apps.${app.name}`, within?.steps && host.secrets.mask(within.label)]
  const scope = place.filter(Boolean).join('.') || undefined
  const occurrence = keys.filter((each) => each.claim === claim && each.scope === scope).length + 1
  const key = {
    test: bareTitleOf(test),
    claim,
    scope,
    occurrence,
    variant: test.profile,
    target: test.target,
  }
  keys.push(key)
  return key
}

/** Names a check or an act in every run. The target is left out, since the test's id tells targets apart. */
export function idOf(subject: string[], keys: Iterable<PinKey>): string {
  const rest = [...keys].map(({ target: _target, ...key }) => key)
  return sha256(JSON.stringify([...subject, ...rest])).slice(0, 10)
}
