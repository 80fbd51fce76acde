import { type Location, usageError } from '@proofrun/results'
import { z } from 'zod'
import { findScope } from '../attempt/scope.ts'
import type { Host } from '../host.ts'
import { describeIssue } from '../schema-issue.ts'
import { captureCallSite } from '../source/sources.ts'
import { createGroup, type Group, type Options } from './tree.ts'

const NESTING_LIMIT = 50

/** One value or a list of them, read as a list. */
export function oneOrMany<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value): unknown[] => (Array.isArray(value) ? value : [value]), z.array(item))
}

const CORE_OPTIONS = {
  timeout: z.number().min(0),
  retries: z.int().min(0).max(100),
  tag: oneOrMany(z.string().min(1)),
  lock: oneOrMany(z.string().min(1)),
  annotation: oneOrMany(z.object({ type: z.string(), description: z.string().optional() })),
}

/** Gathers what one test file declares while it loads. */
export class Collector {
  readonly root: Group
  readonly #host: Host
  readonly #options: z.ZodObject
  #group: Group
  #depth = 0

  constructor(host: Host, file: string) {
    this.#host = host
    this.root = this.#group = createGroup({ file, line: 1, column: 1 })
    const shapes = host.extensions.map((extension) => extension.testOptions)
    this.#options = z.strictObject(Object.assign({}, CORE_OPTIONS, ...shapes)).partial()
  }

  get group(): Group {
    return this.#group
  }

  /** Where the user's code is calling from. */
  here(): Location {
    return this.#host.sources.locate(captureCallSite()) ?? this.root.location
  }

  parseOptions(options: unknown): Options {
    const parsed = this.#options.safeParse(options ?? {}, { reportInput: true })
    if (parsed.success) return parsed.data
    throw usageError(`Invalid test options: ${describeIssue(this.#options, parsed.error.issues[0]!)}`)
  }

  inside(group: Group, declare: () => unknown): void {
    if (this.#depth === NESTING_LIMIT) throw usageError(`Groups can be nested ${NESTING_LIMIT} deep at most.`)
    const outer = this.#group
    outer.children.push(group)
    this.#group = group
    this.#depth++
    try {
      if (typeof (declare() as PromiseLike<unknown> | undefined)?.then === 'function') {
        throw usageError('The function of test.describe must not be async. Await inside a test or a hook.')
      }
    } finally {
      this.#group = outer
      this.#depth--
    }
  }
}

/** A worker loads one file at a time, and that is the only time tests can be declared. */
let loading: Collector | undefined

export function setLoading(file: Collector | undefined): void {
  loading = file
}

export function collector(what: string): Collector {
  if (loading) return loading
  const when = findScope() ? 'inside a running test or hook' : 'after the file had loaded'
  throw usageError(`${what} was called ${when}. Call it at the top of a test file or inside test.describe.`)
}
