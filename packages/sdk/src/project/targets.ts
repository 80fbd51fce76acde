import { unescape } from 'node:querystring'
import { usageError } from '@proofrun/results'
import { credentialsIn } from '@proofrun/webdriver'
import { z } from 'zod'
import { ownTarget, withOwnDriver } from './own-driver.ts'
import { unknownName } from './unknown-name.ts'

/** A name stands in test ids, in file names and in the comma-separated `target` option. */
const NAME = /^[a-z][\w-]{0,39}$/i
const CREDENTIAL_NAME = /auth|cookie|key|pass|secret|sig|token/i

const endpoint = z.strictObject({
  url: z.string().trim().default(''),
  headers: z.record(z.string(), z.string()).default({}),
  timeout: z.int().min(1).max(60_000).default(20_000),
})

/** A variable that is not set must not turn a remote target into a local one, so `undefined` is an empty URL. */
function withEndpoint(target: unknown): unknown {
  if (typeof target !== 'object' || target === null) return target
  if ('url' in target) return { ...target, url: target.url ?? '' }
  if (!('connect' in target)) return target
  const { connect = '' } = target
  return { ...target, connect: typeof connect === 'string' ? { url: connect } : connect }
}

const playwrightTarget = z.strictObject({
  driver: z.literal('playwright'),
  browser: z.enum(['chromium', 'firefox', 'webkit']).default('chromium'),
  device: z.string().optional(),
  connect: endpoint.optional(),
})

const webdriverTarget = z.strictObject({
  driver: z.literal('webdriver'),
  browser: z.enum(['chromium', 'firefox', 'webkit']).optional(),
  url: z.string().trim().optional(),
  capabilities: z.record(z.string(), z.unknown()).default({}),
  timeout: z.int().min(1).max(80_000).default(30_000),
})

const anyTarget = z.discriminatedUnion('driver', [playwrightTarget, webdriverTarget, ownTarget], {
  error: ({ code }) =>
    code === 'invalid_union' ? "expected 'playwright', 'webdriver' or a Driver object" : undefined,
})

export const targetsSchema = z
  .record(
    z.string(),
    z.preprocess((target) => withOwnDriver(withEndpoint(target)), anyTarget),
  )
  .refine((targets) => Object.keys(targets).length > 0, 'expected at least one target')
  .refine(
    (targets) => Object.keys(targets).every((name) => NAME.test(name)),
    'expected names of up to 40 letters, digits, dashes and underscores that begin with a letter',
  )

type Targets = z.output<typeof targetsSchema>
export type ResolvedTarget = Targets[string]

function endpointOf(target: ResolvedTarget): z.output<typeof endpoint> | undefined {
  return target.driver === 'playwright' ? target.connect : undefined
}

export interface SelectedTarget {
  /** Absent in a project whose config names no targets. */
  name?: string
  target: ResolvedTarget
}

const ADDRESSES = {
  playwright: { key: 'connect', scheme: 'ws', kind: 'a ws:// or wss://', server: 'Playwright' },
  webdriver: { key: 'url', scheme: 'http', kind: 'an http:// or https://', server: 'WebDriver' },
}

function endpointUrl(text: string, scheme = 'ws'): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined
  return url && [`${scheme}:`, `${scheme}s:`].includes(url.protocol) ? url : undefined
}

/** In the config's order. Only these need an address, so a machine without one can run the others. */
export function selectTargets(targets: Targets | undefined, wanted: string[] | undefined): SelectedTarget[] {
  if (!targets) {
    if (!wanted) return [{ target: { driver: 'playwright', browser: 'chromium' } }]
    throw usageError(
      'The option target (PROOFRUN_TARGET) is set, but the Proofrun config has no `targets`. Add them, or unset it.',
    )
  }
  const names = Object.keys(targets)
  const unknown = wanted?.length === 0 ? '' : wanted?.find((name) => !names.includes(name))
  if (unknown !== undefined) throw unknownName('target', unknown, names)
  const selected = Object.entries(targets).filter(([name]) => wanted?.includes(name) ?? true)
  for (const [name, target] of selected) {
    if (target.driver === 'own') continue
    const { key, scheme, kind, server } = ADDRESSES[target.driver]
    const url = target.driver === 'webdriver' ? target.url : target.connect?.url
    if (url === undefined || endpointUrl(url, scheme)) continue
    const fault = url === '' ? 'is empty' : `is not ${kind} address`
    throw usageError(
      `targets.${name}.${key} ${fault}. Give it the address of a ${server} server, or leave the target out with the option target (PROOFRUN_TARGET).`,
    )
  }
  return selected.map(([name, target]) => ({ name, target }))
}

/** The endpoints' passwords, and the parameters and headers whose names say that they are credentials. */
export function credentialsOf(targets: Targets = {}): [name: string, value: string][] {
  return Object.entries(targets).flatMap(([name, target]) => {
    const named = ([key, value]: [string, string]): [string, string] => [
      `targets.${name}.${key.replace(/[^\w-]/g, '_')}`,
      value.replace(/^(?:basic|bearer) +/i, ''),
    ]
    if (target.driver === 'webdriver') return credentialsIn(target.url, target.capabilities).map(named)
    const connect = endpointOf(target)
    if (!connect) return []
    const url = endpointUrl(connect.url)
    const fields: [string, string][] = [
      ['password', unescape(url?.password ?? '')],
      ...(url?.searchParams ?? []),
      ...Object.entries(connect.headers),
    ]
    return fields.filter(([key]) => CREDENTIAL_NAME.test(key)).map(named)
  })
}

/** What decides how tests are judged. An endpoint differs from machine to machine, and holds credentials. */
export function withoutEndpoints(targets: Targets): object {
  return Object.entries(targets).map(([name, target]) => {
    if (target.driver === 'own') return { name, driver: target.own.name, browser: target.own.browserName }
    if (target.driver === 'playwright') return { name, ...target, connect: !!target.connect }
    // A vendor's own capabilities hold its keys, and labels such as the number of a build.
    const standard = Object.entries(target.capabilities).filter(([key]) => /^(?:browser|platform)/.test(key))
    return { name, ...target, url: target.url !== undefined, capabilities: Object.fromEntries(standard) }
  })
}
