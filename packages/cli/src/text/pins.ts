import path from 'node:path'
import { formatLocation, plural, shellWord } from '@proofrun/results'
import { type ListedPin, type PendingPin, PIN_PRIMER, type Pruning } from '@proofrun/sdk/pins'
import { capped, indent, lines, paragraphs } from '@proofrun/terminal'

const TREE_LINES = 80

function pinText({
  kind,
  claim,
  scope,
  occurrence,
  variant,
  target,
  sentences,
  alerts = [],
  invalid,
}: ListedPin): string {
  const limits = [
    scope && `within ${scope}`,
    occurrence && `occurrence ${occurrence}`,
    variant && `profile ${variant}`,
    target && `target ${target}`,
  ]
  const note = limits.some(Boolean) ? ` (${limits.filter(Boolean).join(', ')})` : ''
  const body = lines([
    ...sentences.map((sentence) => `- ${sentence}`),
    alerts.length > 0 &&
      `- Alerts and dialogs may show: ${alerts.map((text) => JSON.stringify(text)).join(', ')}`,
    invalid && `Not valid. ${invalid}`,
  ])
  return `${kind ? 'ai.act ' : ''}${JSON.stringify(claim)}${note}\n${indent(body)}`
}

/** Under their files and tests, each named once. */
function groupedText(pins: ListedPin[]): string {
  return lines(
    pins.flatMap((pin, index) => {
      const before = pins[index - 1]
      const newFile = before?.file !== pin.file
      return [
        newFile && `${before ? '\n' : ''}${pin.file}`,
        (newFile || before.test !== pin.test) && indent(pin.test),
        indent(pinText(pin), 4),
      ]
    }),
  )
}

export function listText({ pins }: { pins: ListedPin[] }): string {
  return paragraphs([
    groupedText(pins),
    `${plural(pins.length, 'pin')}. Checks without one: npx proofrun pins pending`,
  ])
}

export function pendingText(pending: PendingPin[], run: string, cwd: string): string {
  if (pending.length === 0)
    return 'No check of this run is waiting for a pin.\n\nNext: npx proofrun pins list'
  const runFlag = run === 'latest' ? '' : ` --run ${shellWord(run)}`
  const firstWith = new Map(pending.toReversed().map((each) => [each.tree, each]))
  const entries = pending.map((each) => {
    const { checkId, testId, location, claim, scope, values, reason, tree, evidence, command } = each
    const first = firstWith.get(tree)!
    const shown = capped(tree.split('\n'), TREE_LINES, 'line', (line) => line)
    const body = lines([
      `${testId}, at ${formatLocation(location)}`,
      scope && `Within ${scope}`,
      ...Object.entries(values).map(([name, value]) => `{${name}} is ${JSON.stringify(value)}`),
      reason,
      first === each
        ? `It saw (${path.relative(cwd, evidence)}):\n${indent(lines(shown))}`
        : `It saw the same as ${first.checkId}, above.`,
      `Pin it: ${command}${runFlag}`,
    ])
    return `${checkId} ${JSON.stringify(claim)}\n${indent(body)}`
  })
  return paragraphs([...entries, PIN_PRIMER, `Next: ${pending[0]!.command}${runFlag}`])
}

export function addedText(outcome: { added: ListedPin } | { refusal: string }, run: string): string {
  const pending = `npx proofrun pins pending${run === 'latest' ? '' : ` ${shellWord(run)}`}`
  if ('refusal' in outcome)
    return `Refused, and nothing was written.\n${outcome.refusal}\n\nSee the page again: ${pending}`
  const { added } = outcome
  return paragraphs([`Pinned in ${added.file}:\n${indent(pinText(added))}`, `Next: ${pending}`])
}

export function pruningText({ removed, untouched }: Pruning, run: string, dryRun: boolean): string {
  return paragraphs([
    groupedText(removed),
    lines(untouched.map(({ file, reason }) => `Left ${file} as it is: ${reason}.`)),
    `${dryRun ? 'Would remove' : 'Removed'} ${plural(removed.length, 'pin')}.`,
    `Next: npx proofrun pins ${dryRun && removed.length > 0 ? `prune ${shellWord(run)}` : 'list'}`,
  ])
}
