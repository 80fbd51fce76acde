import type { Extension } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { z } from 'zod'
import { mistakesError } from '../source.ts'
import { type Case, caseLoader } from './folder.ts'
import type { CaseOptions } from './front-matter.ts'
import { valuesFor } from './values.ts'

export interface CaseTestOptions {
  /** The id of a document in `cases/`. It gives the test its `values`, `suites`, `envs` and `writes`. */
  case?: string
}

/** Neither side can widen where a test runs or writes, nor take back the other's declaration. */
export function combineOptions(own: CaseOptions, { options, file, lineOf }: Case): CaseOptions {
  const combined: CaseOptions = { suites: [...new Set([...(options.suites ?? []), ...(own.suites ?? [])])] }
  for (const key of ['envs', 'writes'] as const) {
    const [ofCase, ofTest] = [options[key], own[key]]
    if (!ofCase?.length) continue
    const isSilent = !ofTest || (key === 'writes' && ofTest.length === 0)
    const shared = ofCase.filter((env) => isSilent || ofTest.includes(env))
    if (shared.length === 0) {
      const message = `"${key}" is [${ofCase.join(', ')}] here and [${ofTest!.join(', ')}] in a test of this case, so that test could run nowhere.`
      throw mistakesError(file, [{ line: lineOf([key]), message }])
    }
    combined[key] = shared
  }
  return combined
}

export function casesExtension(root: string): Extension {
  const load = caseLoader(root)
  const caseOf = ({ case: id }: CaseTestOptions): Case | undefined =>
    id === undefined ? undefined : load(id)
  return {
    // A case that cannot be read might declare writes or a suite, so its test file does not load.
    testOptions: { case: z.string().transform((id) => load(id).id) },
    expand(options) {
      const named = caseOf(options)
      return named ? { ...options, ...combineOptions(options, named) } : options
    },
    plan(_test, options) {
      const named = caseOf(options)
      return named ? { facts: { case: named.id } } : {}
    },
    fixtures: {
      values: {
        onlyByName: true,
        create({ test, variant }) {
          const named = caseOf(test)
          if (!named)
            throw usageError("`values` come from a case. Name one: test('title', { case: '<id>' }, …)")
          if (!named.values)
            throw usageError(`The test uses \`values\`, but ${named.file} has no "## Values" section.`)
          const { values, mistakes } = valuesFor(named.values, variant.profile)
          if (mistakes.length > 0) throw mistakesError(named.file, mistakes)
          return values
        },
      },
    },
  }
}
