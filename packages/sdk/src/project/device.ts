import { suggest, type Variant } from '@proofrun/core'
import { devices } from '@proofrun/playwright'
import { usageError } from '@proofrun/results'
import type { SelectedTarget } from './targets.ts'

/** What a target emulates, if anything. */
export function deviceOf({ name, target }: SelectedTarget): Variant['device'] {
  if (target.driver !== 'playwright' || target.device === undefined) return undefined
  const { device, browser } = target
  const known = devices()
  const options = Object.hasOwn(known, device) && known[device]
  if (!options) {
    throw usageError(
      `targets.${name}.device: There is no device "${device}". Object.keys(devices) lists them.${suggest(device, Object.keys(known))}`,
    )
  }
  if (options.isMobile && browser === 'firefox')
    throw usageError(
      `targets.${name}.device: Firefox cannot emulate "${device}", which is mobile. Use chromium or webkit.`,
    )
  return { name: device, options }
}
