import {
  type Attempt,
  type Call,
  command,
  Deadline,
  type Extension,
  matchesText,
  normalizeText,
  show,
  silenceOf,
  type TextMatch,
  watch,
} from '@proofrun/core'
import { type HostCheckResult, isProofrunError, messageOf, ProofrunError } from '@proofrun/results'
import type { HostCheck } from '../project/config.ts'

interface Seen {
  url: string
  text: string
}

function appliesTo({ tests }: HostCheck, testId: string): boolean {
  if (tests === undefined || matchesText(testId, tests, { part: true, verbatim: true })) return true
  try {
    return typeof tests === 'string' && new RegExp(tests).test(testId)
  } catch {
    return false
  }
}

/** What is wrong with the page, if anything. */
function objection({ url, text, absent }: HostCheck, seen: Seen): string | undefined {
  const has = (received: string, expected: TextMatch): boolean =>
    matchesText(received, expected, { part: true })
  if (url !== undefined && !has(seen.url, url)) return `its URL does not match ${show(url)}`
  if (text !== undefined && !has(seen.text, text)) return `it does not show ${show(text)}`
  if (absent !== undefined && has(seen.text, absent)) return `it shows ${show(absent)}`
  return undefined
}

/** Runs in the page. */
function readPage(): Seen {
  const shadowTexts = (root: ParentNode): string[] =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      const { shadowRoot } = element
      if (!shadowRoot) return []
      const shown = [...shadowRoot.childNodes].map((node) => {
        if (node instanceof HTMLElement) return node.checkVisibility() ? node.innerText : ''
        return node instanceof Text && element.checkVisibility() ? node.data : ''
      })
      return [shown.join(' '), ...shadowTexts(shadowRoot)]
    })
  return { url: location.href, text: [document.body?.innerText ?? '', ...shadowTexts(document)].join('\n') }
}

async function verify(check: HostCheck, call: Call): Promise<void> {
  const { pages, host } = call.attempt
  const incomplete = (why: string): Error =>
    new ProofrunError('reporting_failed', `The host check "${check.id}" could not be completed. ${why}`)
  const tab = [...pages].findLast((each) => !each.isClosed)
  if (!tab)
    throw incomplete(
      "The test left no page open. Narrow the check's `tests` pattern if it is not meant for this test.",
    )
  const watched = await watch(tab, call, new Deadline(host.timeouts.assertion), {
    read: (page) => page.commands.evaluate(readPage),
    done: (seen) => objection(check, seen) === undefined,
  })
  if (watched.done) return
  const silence = silenceOf(watched)
  if (silence) throw incomplete(silence)
  const seen = watched.last!
  const received = normalizeText(host.secrets.mask(seen.text)).slice(0, 1000)
  throw new ProofrunError(
    'host_check_failed',
    `The host check "${check.id}" failed on the test's final page: ${objection(check, seen)}.\nThe page is at ${seen.url}`,
    { received },
  )
}

async function runCheck(check: HostCheck, attempt: Attempt): Promise<HostCheckResult> {
  const { id } = check
  try {
    await command({ kind: 'assertion', title: `Host check "${id}"` }, (call) => verify(check, call))
    return { id, status: 'passed' }
  } catch (error) {
    attempt.fail(error, { checkId: id })
    return {
      id,
      status: isProofrunError(error) && error.failureClass === 'host_check_failed' ? 'failed' : 'error',
      message: messageOf(error),
    }
  }
}

export function hostChecksExtension(checks: HostCheck[]): Extension {
  const required = new Map<string, HostCheck[]>()
  return {
    plan({ testId }, _options, writtenId) {
      required.set(
        testId,
        checks.filter((check) => appliesTo(check, writtenId)),
      )
      return { hostChecks: required.get(testId)!.map(({ id }) => id) }
    },
    async verify(attempt) {
      for (const check of required.get(attempt.test.testId)!)
        attempt.record({ hostChecks: [await runCheck(check, attempt)] })
    },
  }
}
