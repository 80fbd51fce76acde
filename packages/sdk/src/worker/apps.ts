import {
  type Attempt,
  BrowserHandle,
  CONTEXT_OPTIONS,
  currentScope,
  type Extension,
  oneOrMany,
  type Page,
} from '@proofrun/core'
import { usageError, variantKeyOf } from '@proofrun/results'
import { z } from 'zod'
import type { ResolvedApps } from '../project/apps.ts'
import { unknownName } from '../project/unknown-name.ts'

/** What `await`, printers and serialisers ask of any object. */
const PROBES = new Set(['then', 'toJSON', 'asymmetricMatch', '$$typeof', 'nodeType'])

/** Gives a test a page for each app that it declares. `obstacles` says why some cannot be used in this run. */
export function appsExtension(apps: ResolvedApps, obstacles: Map<string, string>): Extension {
  const names = Object.keys(apps)
  const appName = z.string().refine((given) => names.includes(given), {
    error: ({ input }) =>
      `there is no app "${String(input)}". The project has: ${names.join(', ') || 'none'}`,
  })

  async function create(attempt: Attempt, options: Record<string, unknown>): Promise<Record<string, Page>> {
    if (currentScope('apps').shared)
      throw usageError('"apps" belongs to one test, so beforeAll cannot use it. Use beforeEach.')
    const pages: Record<string, Page> = {}
    for (const variant of attempt.variants)
      if (variant.app) pages[variant.app.name] = await BrowserHandle.appPage(attempt, variant, options)
    return new Proxy(pages, {
      get(_pages, key) {
        if (typeof key === 'symbol' || key in pages || PROBES.has(key))
          return Reflect.get(pages, key) as unknown
        if (!names.includes(key)) throw unknownName('app', key, names)
        throw usageError(
          `The test does not declare the app "${key}". Give it the option { apps: ['${key}'] }.`,
        )
      },
    })
  }

  return {
    testOptions: { apps: oneOrMany(appName) },
    plan(test, options) {
      const { apps: declared = [] } = options as { apps?: string[] }
      if (declared.length === 0) return {}
      const variant = Object.fromEntries(
        declared.map((name) => {
          const { profile, target = test.target } = apps[name]!
          return [name, { ...(profile && { profile }), ...(target && { target }) }]
        }),
      )
      return { facts: { variant, variantKey: variantKeyOf(variant) } }
    },
    async admit({ test }) {
      const name = Object.keys(test.variant ?? {}).find((each) => obstacles.has(each))
      if (name === undefined) return undefined
      const message = `The app "${name}" cannot be used in this run. ${obstacles.get(name)}`
      return { class: 'usage', message, location: test.location }
    },
    fixtures: { apps: { needs: Object.keys(CONTEXT_OPTIONS), create } },
  }
}
