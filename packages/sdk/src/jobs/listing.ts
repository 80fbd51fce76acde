import {
  isProofrunError,
  type Problem,
  problemsOf,
  ProofrunError,
  type TestIdentity,
  testsOf,
  titleOf,
  usageError,
} from '@proofrun/results'
import { COLLECTED } from '../launch/link.ts'
import { launchQuietly } from './job.ts'
import type { JobSettings } from './settings.ts'

interface ListedTest extends Pick<
  TestIdentity,
  'testId' | 'file' | 'location' | 'profile' | 'tags' | 'case'
> {
  /** The id without its file. */
  title: string
  /** Whether it would change data in this environment. */
  writes: boolean
  /** Why a run would skip it. */
  skipReason?: string
}

export interface TestListing {
  env?: string
  tests: ListedTest[]
  /** Why a run would be refused, and files that do not load. */
  problems: Problem[]
}

/** The tests that these settings select. It loads their files, runs none of them and leaves no run behind. */
export async function listTests(root: string, settings: JobSettings = {}): Promise<TestListing> {
  const { launched, printed } = await launchQuietly(root, settings, { collectOnly: true })
  const { results } = await launched.catch((error: unknown) => {
    const said = printed().trim()
    throw isProofrunError(error) && said ? usageError(`${error.message}\nThe runner said:\n${said}`) : error
  })
  if (results.length === 0 || results.some(({ status }) => status === 'interrupted'))
    throw new ProofrunError('interrupted', 'The runner was stopped before it had listed the tests.')
  const tests = results.flatMap(testsOf).map((test): ListedTest => {
    const { testId, file, location, profile, tags, writes = false, skipReason } = test
    const listed = { testId, title: titleOf(test), file, location, profile, tags, case: test.case, writes }
    return skipReason === COLLECTED ? listed : { ...listed, skipReason }
  })
  // That every test was skipped is this pass's own doing.
  const isRefused = tests.length === 0
  const problems = results.flatMap(problemsOf).filter(({ files }) => isRefused || files.length > 0)
  return { env: results[0]!.selection.env, tests, problems }
}
