import { parseArgs } from 'node:util'
import { chosen, countOf } from '../harness/arguments.ts'
import { delayOf } from '../harness/delay.ts'
import { printMachine, printTable, range } from '../harness/figures.ts'
import { withInstallation } from '../harness/installation.ts'
import type { Measured } from '../harness/measure.ts'
import { Project, type Setting, type Suite } from '../harness/project.ts'
import { type App, serveTasks } from './app.ts'
import { nodeRedSuite, serveNodeRed } from './node-red.ts'
import { labelOf, rowsOf } from './table.ts'
import { tasksSuite } from './tasks.ts'

interface Workload {
  serve: (folder: string) => Promise<App>
  suite: Suite
  settings: Setting[]
}

const PLAIN: Setting[] = [
  { tool: 'playwright', config: { workers: 2 } },
  { tool: 'vitest', config: { workers: 2 } },
  { tool: 'jest', config: { workers: 2 } },
]

const concurrent = (overlap: number): Setting[] => [
  { tool: 'playwright', config: { workers: 6, fullyParallel: true } },
  { tool: 'vitest', config: { workers: 2, overlap } },
  { tool: 'jest', config: { workers: 2, overlap } },
]

const workloadsOf = (files?: number): Record<string, Workload> => ({
  'slow-api': {
    serve: () => serveTasks(delayOf),
    suite: tasksSuite(files ?? 10, 6),
    settings: [...PLAIN, ...concurrent(3)],
  },
  'full-overlap': {
    serve: () => serveTasks(delayOf),
    suite: tasksSuite(files ?? 10, 6),
    settings: concurrent(6),
  },
  'instant-api': { serve: () => serveTasks(), suite: tasksSuite(files ?? 10, 6), settings: PLAIN },
  'node-red': { serve: serveNodeRed, suite: nodeRedSuite(), settings: PLAIN },
  'cold-start': { serve: () => serveTasks(), suite: tasksSuite(1, 1), settings: PLAIN },
})

async function compare(name: string, workload: Workload, rounds: number, folder: string): Promise<void> {
  const app = await workload.serve(folder)
  try {
    const entries = workload.settings.map((setting) => ({
      setting,
      project: new Project(folder, setting, { ...workload.suite, baseURL: app.url }),
      runs: [] as Measured[],
    }))
    for (const round of range(rounds)) {
      // Each round starts one further on, so that no tool always goes first.
      for (const turn of range(entries.length)) {
        const { setting, project, runs } = entries[(round + turn) % entries.length]!
        runs.push(await project.run())
        console.error(
          `${name}, round ${round + 1}: ${labelOf(setting)}: ${runs.at(-1)!.seconds.toFixed(1)} s`,
        )
      }
    }
    printTable(`\`${name}\`. Tests: ${workload.suite.tests}. Rounds: ${rounds}.`, rowsOf(entries))
  } finally {
    await app.stop()
  }
}

/** The same tests under Playwright Test and under Proofrun. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { rounds: { type: 'string', default: '3' }, files: { type: 'string' } },
  })
  const rounds = countOf('--rounds', values.rounds)
  const workloads = workloadsOf(values.files === undefined ? undefined : countOf('--files', values.files))
  const names = chosen(positionals, Object.keys(workloads))
  printMachine()
  await withInstallation(async (folder) => {
    for (const name of names) await compare(name, workloads[name]!, rounds, folder)
  })
}
