import type { APIRequest, ContextOptions, Secret } from '@proofrun/core'
import type { PdfDocument, PdfSource } from '@proofrun/visual'

export const BRIDGE = Symbol.for('proofrun.bridge')

/** What a worker offers to test files. They may load the package as another copy, or in another realm. */
export interface Bridge {
  test: unknown
  expect: unknown
  mergeTests(...tests: unknown[]): unknown
  mergeExpects(...expects: unknown[]): unknown
  secret(name: string): Secret
  request: APIRequest
  pdf(source: PdfSource): Promise<PdfDocument>
  devices(): Record<string, ContextOptions>
}

const NOT_WIRED = `Proofrun's test and expect work only in an e2e file that its adapter runs.
Name the file *.e2e.ts, and run \`npx proofrun init\` or add one line to the runner's config:
  Vitest:  plugins: [proofrun()]               from 'proofrun/vitest'
  Jest:    module.exports = withProofrun({…})  from 'proofrun/jest'`

function bridge(): Bridge {
  const found = (globalThis as { [BRIDGE]?: Bridge })[BRIDGE]
  if (found) return found
  throw new Error(NOT_WIRED)
}

/** Stands for one of the bridge's functions, and looks it up at each use: configs import the package too. */
export function forward<Face>(name: keyof Bridge): Face {
  type Fn = (...args: unknown[]) => unknown
  const call: Fn = (...args) => (bridge()[name] as Fn)(...args)
  // Module loaders look at exports to see what they are.
  const isProbe = (key: string | symbol): boolean =>
    !(BRIDGE in globalThis) &&
    (typeof key === 'symbol' || key in call || ['then', '__esModule', 'default'].includes(key))
  return new Proxy(call, {
    get: (_call, key): unknown => Reflect.get(isProbe(key) ? call : (bridge()[name] as Fn), key),
  }) as Face
}
