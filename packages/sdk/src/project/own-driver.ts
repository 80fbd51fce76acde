import type { Driver } from '@proofrun/core'
import { z } from 'zod'

const MEMBERS = { name: 'string', browserName: 'string', launch: 'function', explain: 'function' }

/** The form that `{ driver: <a Driver> }` is resolved to, so that `driver` names the kind of every target. */
export const ownTarget = z
  .strictObject({ driver: z.literal('own'), own: z.custom<Driver>().optional() as z.ZodType<Driver> })
  .check(({ value, issues }) => {
    const lacking = Object.entries(MEMBERS)
      .filter(([key, type]) => typeof Reflect.get(value.own ?? {}, key) !== type)
      .map(([key]) => key)
    const message = `expected a Driver object, and this lacks ${lacking.join(', ')}`
    if (lacking.length > 0) issues.push({ code: 'custom', path: ['driver'], message, input: value })
  })

export function withOwnDriver(target: unknown): unknown {
  const own = (target as { driver?: unknown } | null | undefined)?.driver
  return typeof own === 'object' && own !== null ? { ...(target as object), driver: 'own', own } : target
}
