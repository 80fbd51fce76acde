import { blame, type Extension, inHookStep, now } from '@proofrun/core'
import type { Profile } from '@proofrun/profiles'
import type { Preparation } from '../project/config.ts'

export function prepareExtension(preparations: Preparation[], profiles: Profile[]): Extension {
  return {
    async before(attempt) {
      const profile = structuredClone(profiles.find(({ id }) => id === attempt.variant.profile)!)
      const context = { profile, testId: attempt.test.testId, retry: attempt.retry }
      for (const preparation of preparations) {
        const { id } = preparation
        const startedAt = now()
        const record = (status: 'passed' | 'failed'): void =>
          attempt.record({ preparations: [{ id, status, durationMs: Math.round(now() - startedAt) }] })
        try {
          const value = await inHookStep({ title: `Preparation "${id}"` }, () => preparation.run(context))
          if (preparation.undo)
            attempt.undos.push({ label: id, run: () => preparation.undo?.({ ...context, value }) })
          record('passed')
        } catch (error) {
          record('failed')
          throw blame(error, 'setup_failed', `The preparation "${id}" failed`)
        }
      }
    },
  }
}
