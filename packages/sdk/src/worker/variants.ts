import type { BrowserPool, Variant } from '@proofrun/core'
import type { ProfileChoice } from '@proofrun/profiles'
import { messageOf } from '@proofrun/results'
import type { ResolvedConfig } from '../project/config-schema.ts'
import { deviceOf } from '../project/device.ts'
import { type SelectedTarget, selectTargets } from '../project/targets.ts'

type Place = Pick<Variant, 'target' | 'browsers' | 'device'>

export interface Arrangement {
  variants: Variant[]
  pools: BrowserPool[]
  /** Why an app cannot be used in this run, by its name. Tests that do not declare it are not held up. */
  obstacles: Map<string, string>
}

/** Every selected profile on every selected target, each with the config's apps. */
export function arrangeVariants(
  config: ResolvedConfig,
  profiles: ProfileChoice,
  wanted: string[] | undefined,
  poolFor: (selected: SelectedTarget) => BrowserPool,
): Arrangement {
  const places = new Map<string | undefined, Place>()
  function placeOf(selected: SelectedTarget): Place {
    const { name } = selected
    if (!places.has(name))
      places.set(name, { target: name, device: deviceOf(selected), browsers: poolFor(selected) })
    return places.get(name)!
  }

  const obstacles = new Map<string, string>()
  const apps = Object.entries(config.apps ?? {}).flatMap(([name, { baseURL, target, profile: id }]) => {
    const profile = profiles.all.find((each) => each.id === id)
    try {
      if (profile && profile.env !== profiles.env)
        throw new Error(
          `Its profile "${id}" belongs to the environment "${profile.env}", and this is "${profiles.env}".`,
        )
      // The run is judged protected by the profiles that it selects, and an app's need not be among them.
      if (
        profile?.production &&
        !profiles.selected.some(({ production }) => production) &&
        profiles.env !== 'production'
      )
        throw new Error(`Its profile "${id}" is production, and none that the run selects is.`)
      const place = target !== undefined && placeOf(selectTargets(config.targets, [target])[0]!)
      return { name, place, profile, baseURL: baseURL ?? profile?.baseURL }
    } catch (error) {
      obstacles.set(name, messageOf(error))
      return []
    }
  })

  const severalProfiles = profiles.selected.length + profiles.leftOut.length > 1
  const severalTargets = Object.keys(config.targets ?? {}).length > 1
  const variants = selectTargets(config.targets, wanted).flatMap((selected) =>
    profiles.selected.map(({ id, baseURL }): Variant => {
      const own = placeOf(selected)
      const ofApps = apps.map(({ name, place, profile, baseURL: address }): [string, Variant] => [
        name,
        {
          ...(place || own),
          profile: profile?.id ?? id,
          baseURL: address,
          app: { name, hasProfile: !!profile },
        },
      ])
      return {
        ...own,
        profile: id,
        baseURL,
        label:
          [severalProfiles && id, severalTargets && selected.name].filter(Boolean).join(' on ') || undefined,
        apps: Object.fromEntries(ofApps),
      }
    }),
  )
  return { variants, pools: [...places.values()].map(({ browsers }) => browsers), obstacles }
}
