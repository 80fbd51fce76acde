import { abortable, type Attempt, type Extension, LATE, Secrets, type Tab, within } from '@proofrun/core'
import {
  type A11yFinding,
  type A11yScan,
  firstLine,
  formatDuration,
  messageOf,
  saveArtifact,
  truncate,
} from '@proofrun/results'
import { type PageScan, scanInPage } from './in-page.ts'

const LIMIT_MS = 30_000
const LIMITS = { elements: 20_000, nodes: 10 }
const TEXT_LIMIT = 500
const IMPACTS: (string | undefined)[] = ['minor', 'moderate', 'serious', 'critical']

/** Keeps what axe-core finds on the page that a test used last. Nothing here can fail the test. */
export function a11yExtension(enabled: boolean | undefined): Extension {
  return enabled ? { observe } : {}
}

async function observe(attempt: Attempt): Promise<void> {
  const { runDir, secrets, stopSignal } = attempt.host
  const tab = [...attempt.pages].findLast((each) => !each.isClosed)
  if (!tab || attempt.skipReason !== undefined || stopSignal.aborted) return
  // Not attempt.keep, which fails the attempt if it cannot save.
  const keep = (kind: string, text: string, extension: string): void =>
    attempt.record({ evidence: [{ kind, path: saveArtifact(runDir, text, extension) }] })
  try {
    const found = await within(LIMIT_MS, abortable(scan(tab), stopSignal))
    if (found === LATE) throw new Error(`The scan did not end within ${formatDuration(LIMIT_MS)}.`)
    keep('a11y', JSON.stringify(found), 'json')
  } catch (error) {
    keep('a11y-error', truncate(firstLine(secrets.mask(messageOf(error))), TEXT_LIMIT), 'txt')
  }
}

async function scan({ driver, session }: Tab): Promise<A11yScan> {
  if (session.lost) throw session.lossError()
  const { source } = (await import('axe-core')).default
  // Evaluated by the driver, so no content security policy applies. A page's module loader must not see it.
  const load = `function (setTimeout, define, module) { ${source} }`
  const found = await driver!.commands.evaluate<PageScan | string>(
    `(${scanInPage.toString()})(${load}, ${JSON.stringify(LIMITS)})`,
  )
  if (typeof found === 'string') throw new Error(found)

  const typed = new Set([...session.passwords, ...(await driver!.passwords())])
  const passwords = new Secrets(
    new Map([...typed].filter(Boolean).map((value, index) => [`password${index + 1}`, value])),
  )
  const clean = (text: string): string =>
    truncate(passwords.mask(session.host.secrets.mask(text)), TEXT_LIMIT)
  const cleaned = (findings: A11yFinding[]): A11yFinding[] =>
    findings
      .toSorted((a, b) => IMPACTS.indexOf(b.impact) - IMPACTS.indexOf(a.impact))
      .map((finding) => ({
        ...finding,
        nodes: finding.nodes.map(({ target, html, summary }) => ({
          target: clean(target),
          html: clean(html),
          summary: summary && clean(summary),
        })),
      }))
  return {
    schemaVersion: 1,
    ...found,
    url: clean(Object.assign(new URL(found.url), { username: '', password: '' }).href),
    violations: cleaned(found.violations),
    incomplete: cleaned(found.incomplete),
  }
}
