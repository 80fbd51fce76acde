import { caveatsOf, plural, type Result, type RunStatus } from '@proofrun/results'

export const HEADLINES: Record<RunStatus, string> = {
  passed: 'Run passed',
  failed: 'Run failed',
  error: 'Run gave no reliable result',
  interrupted: 'Run was interrupted',
  running: 'Run in progress',
}

/** The answer to "can I ship?". A pass with something left to read is `doubtful`. */
export function verdictOf(result: Result): { answer: string; doubtful: boolean } {
  const { passed, skipped, failed, error, inconclusive, notRun } = result.counts
  const problems = failed + error + inconclusive + notRun
  const share = `${problems} of ${plural(problems + passed + skipped, 'test')} did not pass`
  if (result.status !== 'passed') {
    const answers = {
      failed: `Not ready to ship: ${problems > 0 ? share : 'see the problems below'}.`,
      error: `Nothing is proved yet: ${problems > 0 ? share : 'see the problems below'}.`,
      interrupted: 'Nothing is proved yet: the run was stopped before its end.',
      running: 'Too early to tell. Build this report again when the run has ended.',
    }
    return { answer: answers[result.status], doubtful: false }
  }
  const caveats = caveatsOf(result).length
  const toRead = [
    caveats > 0 && plural(caveats, 'caveat'),
    result.leftovers && plural(result.leftovers.length, 'leftover'),
  ].filter(Boolean)
  const outcome = `${plural(passed, 'test')} passed${skipped > 0 ? ` and ${skipped} skipped` : ''}`
  return toRead.length > 0
    ? { answer: `${outcome}. Read the ${toRead.join(' and ')} below before you ship.`, doubtful: true }
    : { answer: `Ready to ship: ${outcome}, with no caveats.`, doubtful: false }
}
