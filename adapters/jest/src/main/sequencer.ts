// Jest's `testSequencer` under `--shard`. Nothing else learns that a shard was left with no e2e file.
import { hasFlag } from '../command-line.ts'
import { requireDefault } from '../default-export.ts'
import { ENTRIES } from '../entries.ts'
import type { GlobalConfig, ProjectConfig, TestFile } from '../jest-types.ts'
import { finishedRuns } from './finished-runs.ts'
import { runningJest } from './installation.ts'
import { replacedModule } from './stand-ins.ts'
import { unshardedFiles } from './unsharded-files.ts'

type Shard = NonNullable<GlobalConfig['shard']>

interface Sequencer {
  shard(tests: TestFile[], shard: Shard): TestFile[] | Promise<TestFile[]>
}

const Base = requireDefault<new () => Sequencer>(replacedModule('testSequencer') ?? runningJest().sequencer)

const projectsOf = (tests: TestFile[]): Set<ProjectConfig> =>
  new Set(tests.map(({ context }) => context.config).filter(({ runner }) => runner === ENTRIES.runner))

export default class ShardSequencer extends Base {
  override async shard(tests: TestFile[], shard: Shard): Promise<TestFile[]> {
    for (const project of projectsOf(tests)) {
      const files = tests.filter(({ context }) => context.config === project).map(({ path }) => path)
      unshardedFiles.set(project, files)
    }
    const kept = await super.shard(tests, shard)
    const served = projectsOf(kept)
    const empty = [...projectsOf(tests)].filter((project) => !served.has(project))
    if (empty.length === 0 || hasFlag('listTests', 'collectTests')) return kept

    const { startRun } = await import('./start-run.ts')
    for (const project of empty) {
      const coordinator = await startRun(project, [], { shard })
      const passed = (await coordinator.finish()).status === 'passed'
      finishedRuns.push({ files: [], passed, printSummary: () => coordinator.printSummary() })
    }
    // Jest would fail a shard with no file at all. The exit prints the summaries and takes their code.
    return kept.length > 0 ? kept : process.exit()
  }
}
