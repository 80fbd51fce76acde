import { median, times } from '../harness/figures.ts'
import type { Measured } from '../harness/measure.ts'
import { type Setting, TOOLS } from '../harness/project.ts'

interface Entry {
  setting: Setting
  runs: Measured[]
}

export function labelOf({ tool, config: { workers, overlap, fullyParallel } }: Setting): string {
  return [
    TOOLS[tool].name,
    `${workers} workers`,
    overlap && `overlap ${overlap}`,
    fullyParallel && '`fullyParallel`',
  ]
    .filter(Boolean)
    .join(', ')
}

const wallsOf = ({ runs }: Entry): number[] => runs.map(({ seconds }) => seconds)

/** A row for each setting, with its speed against each setting of Playwright Test. */
export function rowsOf(entries: Entry[]): string[][] {
  const peers = entries.filter(({ setting }) => setting.tool === 'playwright')
  const against = peers.map(({ setting }) => `Speed against ${setting.config.workers} workers`)
  return [
    ['Tool', 'Wall, s', 'Range, s', 'CPU, s', 'Peak, MB', ...against],
    ...entries.map((entry) => {
      const walls = wallsOf(entry)
      return [
        labelOf(entry.setting),
        median(walls).toFixed(1),
        `${Math.min(...walls).toFixed(1)}–${Math.max(...walls).toFixed(1)}`,
        median(entry.runs.map(({ cpuSeconds }) => cpuSeconds)).toFixed(1),
        median(entry.runs.map(({ peakMB }) => peakMB)).toFixed(0),
        ...peers.map((peer) => times(median(wallsOf(peer)) / median(walls))),
      ]
    }),
  ]
}
