import { type Extension, oneOrMany } from '@proofrun/core'
import { z } from 'zod'
import type { Handoff } from '../coordinator/handoff.ts'

const bare = (tag: string): string => tag.replace(/^@/, '')

/** Leaves out the tests that `grep`, `tag`, `suite` and `last-failed` do not select. */
export function filtersExtension({ options: { grep, tag, suite }, lastFailed }: Handoff): Extension {
  const pattern = grep === undefined ? undefined : new RegExp(grep)
  return {
    testOptions: { suites: oneOrMany(z.string().min(1)) },
    plan({ testId, file, tags = [] }, { suites = [] }, writtenId) {
      const kept = [
        pattern && [writtenId, ...tags].some((text) => pattern.test(text)),
        tag?.some((wanted) => tags.map(bare).includes(bare(wanted))),
        suite?.some((wanted) => (suites as string[]).includes(wanted)),
        lastFailed && (lastFailed.has(testId) || lastFailed.has(file)),
      ]
      return { omit: kept.includes(false) }
    },
  }
}
