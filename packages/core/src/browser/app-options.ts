import type { Attempt } from '../attempt/attempt.ts'
import type { Variant } from '../host.ts'
import { DEFAULT_VIEWPORT } from './context-options.ts'
import type { ContextOptions } from './types/context.ts'

/** An app has the test's options, but its own address and device, and never the test's login. */
export function optionsOfApp(
  options: ContextOptions,
  { host, variant }: Attempt,
  app: Variant,
): ContextOptions {
  const own = { ...options, storageState: undefined, baseURL: app.baseURL ?? options.baseURL }
  if (app.target === variant.target) return own
  const plain: Record<string, unknown> = { viewport: DEFAULT_VIEWPORT, ...host.use }
  const undone = Object.keys(variant.device?.options ?? {}).map((name): [string, unknown] => [
    name,
    plain[name],
  ])
  return { ...own, ...Object.fromEntries(undone), ...app.device?.options }
}
