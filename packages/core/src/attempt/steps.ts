import { type Step, truncate } from '@proofrun/results'
import type { Host } from '../host.ts'
import type { CallSite } from '../source/sources.ts'

const STEP_LIMIT = 5000
const TITLE_LIMIT = 500
const VARIABLE_LIMIT = 2000

/** Writes one attempt's steps to the event log. */
export class StepLog {
  /** Hears of each step as it is recorded, with its title masked. */
  onStart: ((step: Pick<Step, 'index' | 'kind' | 'title' | 'parent'>) => void) | undefined
  readonly #host: Host
  readonly #attemptId: string
  #count = 0

  constructor(host: Host, attemptId: string) {
    this.#host = host
    this.#attemptId = attemptId
  }

  /** The step that began last. What the page does is tied to it. */
  get latest(): number | undefined {
    return this.#count > 0 && this.#count <= STEP_LIMIT ? this.#count - 1 : undefined
  }

  get dropped(): number {
    return Math.max(0, this.#count - STEP_LIMIT)
  }

  /** Gives the step's index, or undefined past the limit. */
  start(step: Pick<Step, 'kind' | 'title' | 'parent' | 'location'>, site?: CallSite): number | undefined {
    const index = this.#count++
    if (index >= STEP_LIMIT) return undefined
    const title = this.#shorten(step.title, TITLE_LIMIT)
    const location = site ? this.#host.sources.locate(site) : step.location
    this.#host.emit({
      type: 'step.started',
      attemptId: this.#attemptId,
      step: { ...step, index, title, location },
    })
    this.onStart?.({ ...step, index, title })
    return index
  }

  end(index: number | undefined, status: 'passed' | 'failed', values: Record<string, string> = {}): void {
    if (index === undefined) return
    const entries = Object.entries(values).map(([name, value]): [string, string] => [
      name,
      this.#shorten(value, VARIABLE_LIMIT),
    ])
    const variables = entries.length > 0 ? Object.fromEntries(entries) : undefined
    this.#host.emit({ type: 'step.ended', attemptId: this.#attemptId, index, status, variables })
  }

  /** Masks first: half a secret would no longer be recognised. */
  #shorten(text: string, limit: number): string {
    return truncate(this.#host.secrets.mask(text), limit)
  }
}
