import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { suggest } from '@proofrun/core'
import { ProofrunError, readRun, type Result, usageError } from '@proofrun/results'
import { writeData } from '../coordinator/handoff.ts'
import type { HostCheck } from '../project/config.ts'
import { readOptions, RUN_OPTIONS, type RunOptions, variablesFor } from '../project/options.ts'
import { findRoot } from '../project/root.ts'
import type { RunnerName } from '../project/runner-names.ts'
import { LAUNCH_VARIABLE } from '../wiring/index.ts'
import { cancelMarker, type Launch, runsFile } from './link.ts'
import { findRunner, WIRING_ADVICE } from './runners.ts'

export interface RunSettings extends RunOptions {
  /** A folder inside the project. The working directory by default. */
  root?: string
  runner?: RunnerName
  /** Passed on to the runner: file names, `--shard`, `--bail`. */
  args?: string[]
  /** Stops the run as Ctrl+C would. It then resolves to an `interrupted` result. */
  signal?: AbortSignal
  /** Required on top of the config's own. */
  hostChecks?: HostCheck[]
}

export interface Launched {
  results: Result[]
  exitCode: number
}

export interface LaunchOptions {
  onSpawn?(this: void, runner: ChildProcess): void
  /** Told each run's folder, soon after it exists. */
  onRun?(this: void, dir: string): void
  collectOnly?: boolean
  /** An open file that takes all that the runner prints. The runner then gets no input. */
  output?: number
}

const POLL_MS = 50

/** Starts the project's runner on its e2e files alone, and waits for it. */
export async function launch(
  settings: RunSettings,
  { onSpawn, onRun, collectOnly = false, output }: LaunchOptions = {},
): Promise<Launched> {
  const { root = process.cwd(), runner, args = [], signal, hostChecks = [], ...options } = settings
  const unknown = Object.keys(options).find((key) => !(key in RUN_OPTIONS))
  if (unknown)
    throw usageError(`run() has no option "${unknown}".${suggest(unknown, Object.keys(RUN_OPTIONS))}`)
  const home = findRoot(root)
  const missing = [root, home].find((each) => !existsSync(each))
  if (missing !== undefined) throw usageError(`There is no folder ${missing}.`)
  const variables = variablesFor(options)
  readOptions(variables)
  const { name, program, cwd } = findRunner(home, runner)

  const folder = mkdtempSync(path.join(os.tmpdir(), 'proofrun-launch-'))
  const cancel = (): void => writeFileSync(cancelMarker(folder), '')
  const dirs: string[] = []
  const readDirs = (): void => {
    for (const dir of readFileSync(runsFile(folder), 'utf8').split('\n').slice(dirs.length, -1)) {
      dirs.push(dir)
      onRun?.(dir)
    }
  }
  const poller = onRun && setInterval(() => existsSync(runsFile(folder)) && readDirs(), POLL_MS)
  try {
    writeData(folder, 'launch', { parentPid: process.pid, hostChecks, collectOnly } satisfies Launch)
    writeFileSync(runsFile(folder), '')
    if (signal?.aborted) cancel()
    signal?.addEventListener('abort', cancel)
    const mode = name === 'vitest' && !args.includes('--watch') ? ['run'] : []
    // A relative path would mean another folder to the runner, which starts elsewhere.
    const override = process.env.PROOFRUN_ROOT ? { PROOFRUN_ROOT: home } : {}
    const env = { ...process.env, ...override, ...variables, [LAUNCH_VARIABLE]: folder }
    const child = spawn(process.execPath, [program, ...mode, ...args], {
      cwd,
      env,
      stdio: output !== undefined ? ['ignore', output, output] : collectOnly ? 'ignore' : 'inherit',
    })
    onSpawn?.(child)
    const [code, killedBy] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null]

    const exitCode = code ?? (killedBy === 'SIGINT' ? 130 : killedBy === 'SIGTERM' ? 143 : 2)
    readDirs()
    const results = dirs.map((dir) => readRun(dir).result)
    if (results.length > 0 || [130, 143].includes(exitCode)) return { results, exitCode }
    throw usageError(
      `No e2e file ran. Check that the files are named *.e2e.ts and match your filters, and ${WIRING_ADVICE[name]} if you have not.`,
    )
  } finally {
    clearInterval(poller)
    signal?.removeEventListener('abort', cancel)
    rmSync(folder, { recursive: true, force: true })
  }
}

export async function run(settings: RunSettings = {}): Promise<Result> {
  const { results } = await launch(settings)
  const result = results.find(({ status }) => status !== 'passed') ?? results.at(-1)
  if (result) return result
  throw new ProofrunError('interrupted', 'The runner was interrupted before the run began.')
}
