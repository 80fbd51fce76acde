import { type Extension, oneOrMany } from '@proofrun/core'
import { z } from 'zod'
import type { ProfileChoice } from './select.ts'

export interface WriteOptions {
  readOnly?: boolean
  allowWrites?: string
}

/** Decides which of the tests that declare writes may run. */
export function writesExtension(
  { env, isProtected }: ProfileChoice,
  { readOnly, allowWrites }: WriteOptions,
): Extension {
  return {
    testOptions: { writes: oneOrMany(z.string('expected the names of environments').min(1)) },
    plan(_test, options) {
      const { writes = [] } = options as { writes?: string[] }
      if (writes.length === 0) return {}
      if (readOnly) return { omit: true }
      if (writes.includes(env)) return { facts: { writes: true } }
      return { skip: `It writes only in ${writes.join(', ')}, and this is ${env}.` }
    },
    async admit({ test }) {
      if (!test.writes || !isProtected || allowWrites === env) return undefined
      return {
        class: 'usage',
        message: `The test changes data, and "${env}" is a protected environment. Leave such tests out with --read-only (PROOFRUN_READ_ONLY=1), or allow them with --allow-writes ${env} (PROOFRUN_ALLOW_WRITES=${env}).`,
        location: test.location,
      }
    },
  }
}
