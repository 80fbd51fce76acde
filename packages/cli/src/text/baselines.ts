import path from 'node:path'
import { plural, shellWord } from '@proofrun/results'
import {
  acceptCommand,
  type Accepted,
  type Adoption,
  type BaselinePruning,
  type ReviewedTest,
} from '@proofrun/sdk/baselines'
import { indent, lines, paragraphs } from '@proofrun/terminal'

const RUN_AGAIN = 'Next: npx proofrun run'

const section = (title: string, entries: string[]): string | false =>
  entries.length > 0 && `${title}\n${indent(lines(entries))}`

const labelled = (fields: Record<string, string | false | undefined>): string =>
  indent(lines(Object.entries(fields).map(([label, value]) => value && `${label}:`.padEnd(15) + value)))

function testText(
  { index, testId, case: id, targets, caseError, images }: ReviewedTest,
  cwd: string,
): string {
  const shown = (file: string | undefined): string | undefined => file && path.relative(cwd, file)
  const body = lines([
    caseError,
    ...targets.map(
      ({ id: card, what, where, identifiedBy }) =>
        `Target ${card} of ${id}\n${labelled({ What: what, Where: where, 'Identified by': identifiedBy })}`,
    ),
    ...images.map(({ name, status, stable, diffPixels = 0, baseline, actual, diff }) => {
      const pixels = status === 'different' ? ` in ${plural(diffPixels, 'pixel')}` : ''
      const files = labelled({
        Baseline: status !== 'missing' && shown(baseline),
        Actual: stable !== undefined && shown(actual),
        Diff: shown(diff),
      })
      return `Screenshot "${name}": ${status}${pixels}${stable === false ? ', and kept changing' : ''}\n${files}`
    }),
  ])
  return `[${index}] ${testId}\n${indent(body)}`
}

export function reviewText(tests: ReviewedTest[], run: string, cwd: string): string {
  const images = tests.flatMap((test) => test.images)
  const has = (test: ReviewedTest, stable: boolean): boolean =>
    test.images.some((each) => each.stable === stable)
  const ready = tests.filter((test) => has(test, true) && !has(test, false)).map(({ index }) => String(index))
  const accept = acceptCommand(run, tests.some((test) => has(test, false)) ? ready : undefined)
  return paragraphs([
    ...tests.map((test) => testText(test, cwd)),
    `${plural(images.length, 'screenshot')}.`,
    ready.length > 0 ? `If they are right: ${accept}` : RUN_AGAIN,
  ])
}

export function acceptedText(accepted: Accepted[]): string {
  if (accepted.length === 0)
    return 'No test of this run failed on a missing or different baseline.\n\nNext: npx proofrun baselines review'
  return paragraphs([
    lines(accepted.map(({ baseline, was }) => `${was === 'missing' ? 'Added   ' : 'Replaced'} ${baseline}`)),
    `Accepted ${plural(accepted.length, 'baseline')}. Commit ${accepted.length === 1 ? 'it' : 'them'}.`,
    RUN_AGAIN,
  ])
}

export function adoptionText({ imported, kept, unmatched, unclaimed }: Adoption): string {
  return paragraphs([
    section(
      'Copied',
      imported.map(({ from, baseline }) => `${from}\n  to ${baseline}`),
    ),
    section(
      'Still without a baseline',
      unmatched.map(({ testId, name, reason }) => `"${name}" of ${testId}: ${reason}`),
    ),
    section('Asked for by no screenshot of this run', unclaimed),
    lines([
      `Imported ${plural(imported.length, 'baseline')}${kept.length > 0 ? `, and left ${kept.length} as found` : ''}.`,
      unclaimed.length > 0 &&
        'A test stops at its first missing baseline, so run and import again to reach its later ones.',
      unclaimed.length > 0 &&
        unmatched.length > 0 &&
        "If the file names hold a Playwright project's name, give it with --project <name>.",
    ]),
    RUN_AGAIN,
  ])
}

export function pruningText({ removed, untouched }: BaselinePruning, run: string, dryRun: boolean): string {
  return paragraphs([
    lines(removed),
    lines(untouched.map(({ folder, reason }) => `Left ${folder} as it is: ${reason}.`)),
    `${dryRun ? 'Would remove' : 'Removed'} ${plural(removed.length, 'baseline')}.`,
    `Next: npx proofrun baselines ${dryRun && removed.length > 0 ? 'prune' : 'review'} ${shellWord(run)}`,
  ])
}
