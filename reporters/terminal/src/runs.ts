import {
  formatCounts,
  formatDuration,
  inspectCommand,
  mapText,
  nameOfRun,
  plural,
  type RunList,
  type RunSummary,
  type TestHistory,
} from '@proofrun/results'
import { nextText } from './heading.ts'
import { indent, lines, oneLine, paragraphs, type Style, styleOf, terminalText } from './style.ts'

const STATUS_WIDTH = 'inconclusive'.length

/** Runs, newest first. `filtered` says whether an empty list may be the filters' doing. */
export function runsText(list: RunList, options: { color: boolean; filtered: boolean }): string {
  const { runs, history = [], unreadable } = mapText(list, terminalText)
  const style = styleOf(options.color)
  const idWidth = runs.reduce((width, run) => Math.max(width, nameOfRun(run).length), 0)
  const [newest] = runs
  const [nothing, otherwise] = options.filtered
    ? ['No run matches.', 'npx proofrun runs']
    : ['There are no runs yet.', 'npx proofrun run']
  return paragraphs([
    newest ? lines(runs.map((run) => runEntry(run, idWidth, style))) : nothing,
    lines(history.map(historyEntry)),
    lines(unreadable.map(({ message }) => `${style.paint('yellow', '!')} ${message}`)),
    nextText('Next', newest ? inspectCommand(nameOfRun(newest)) : otherwise, style),
  ])
}

function runEntry(run: RunSummary, idWidth: number, style: Style): string {
  const { status, startedAt, durationMs, counts, tests = [] } = run
  const columns = [
    nameOfRun(run).padEnd(idWidth),
    style.status(status, STATUS_WIDTH),
    style.paint('dim', `${startedAt.slice(0, 16).replace('T', ' ')} UTC`),
    formatDuration(durationMs).padStart(10),
    formatCounts(counts),
  ]
  const testLines = tests.map((test) => {
    const verdict = `${style.status(test.status)}${test.flaky ? ', flaky' : ''}`
    return `${style.mark(test.status)} ${oneLine(test.testId)} (${verdict}, ${formatDuration(test.durationMs)})`
  })
  return lines([`${style.mark(status)} ${columns.join('  ')}`, indent(lines(testLines), 4)])
}

function historyEntry({ testId, runs, passed, flaky, flips }: TestHistory): string {
  const facts = `passed ${passed} of ${plural(runs, 'run')}, ${flaky} only on a retry; ${plural(flips, 'change')} of verdict`
  return lines([oneLine(testId), indent(facts)])
}
