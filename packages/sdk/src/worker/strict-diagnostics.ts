import { type Attempt, type Extension, matchesText, within } from '@proofrun/core'
import { firstLine, formatNetworkRecord, plural, ProofrunError } from '@proofrun/results'
import type { DiagnosticsConfig } from '../project/config.ts'

const LISTED = 10
const CHECK = { checkId: 'diagnostics' }

function findingsOf(
  { diagnostics }: Attempt,
  { pageErrors, consoleErrors, httpErrors, allow = [] }: NonNullable<DiagnosticsConfig['strict']>,
): string[] {
  const logged = diagnostics.consoleRecords.filter(({ level }) =>
    level === 'pageerror' ? pageErrors : level === 'error' && consoleErrors,
  )
  const requested = diagnostics.networkRecords.filter(({ status = 0 }) => httpErrors && status >= 400)
  return [
    ...logged.map(({ level, text, url = '' }) => ({
      line: `${level}: ${firstLine(text)}`,
      texts: [text, url],
    })),
    ...requested.map((record) => ({
      line: formatNetworkRecord(record),
      texts: [formatNetworkRecord(record), record.url],
    })),
  ]
    .filter(
      ({ texts }) =>
        !allow.some((allowed) => texts.some((text) => matchesText(text, allowed, { part: true }))),
    )
    .map(({ line }) => line)
}

/** Turns what the pages logged and requested into failures, as the config's `diagnostics` asks. */
export function strictDiagnosticsExtension({ strict, requireComplete }: DiagnosticsConfig): Extension {
  if (!strict && !requireComplete) return {}
  return {
    async verify(attempt) {
      // An answer from each page means that what it logged before has arrived.
      const open = [...attempt.pages].filter((tab) => !tab.isClosed)
      await within(1000, Promise.allSettled(open.map((tab) => tab.driver!.commands.evaluate('0'))))

      const findings = findingsOf(attempt, strict ?? {})
      if (findings.length > 0) {
        const list = findings
          .slice(0, LISTED)
          .map((line) => `\n  ${line}`)
          .join('')
        const message = `The page reported ${plural(findings.length, 'error')} (diagnostics.strict):${list}\nMend the app, or list what is expected in diagnostics.strict.allow.`
        attempt.fail(new ProofrunError('host_check_failed', message), CHECK)
      }
      for (const kind of requireComplete ? (['console', 'network'] as const) : []) {
        const state = attempt.diagnostics.stateOf(kind)
        if (state !== 'partial' && state !== 'unavailable') continue
        attempt.fail(
          new ProofrunError(
            'reporting_failed',
            `The ${kind} capture is ${state}, and diagnostics.requireComplete is set.`,
          ),
          CHECK,
        )
      }
    },
  }
}
