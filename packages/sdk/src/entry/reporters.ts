export { html } from '@proofrun/html'
export { junit, type JUnitOptions } from '@proofrun/junit'
export type { Reporter, Result, Run, RunEvent } from '@proofrun/results'
