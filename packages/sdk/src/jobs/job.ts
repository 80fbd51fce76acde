import type { ChildProcess } from 'node:child_process'
import { realpathSync } from 'node:fs'
import path from 'node:path'
import { Secrets } from '@proofrun/core'
import { messageOf, printable } from '@proofrun/results'
import { launch, type Launched, type LaunchOptions } from '../launch/index.ts'
import { outputDirOf } from '../project/output-dir.ts'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { RunnerOutput } from './output.ts'
import { type JobSettings, runSettingsOf } from './settings.ts'

/** For a cancelled run's removals and reports. */
const GRACE_MS = 60_000

export interface JobState {
  /** The run's own status is in its result. `ended` with no `runId` means that none began, and `error` says why. */
  phase: 'starting' | 'running' | 'ended'
  runId?: string
  dir?: string
  exitCode?: number
  error?: string
  /** The end of what the runner printed, with secrets masked. */
  output: string
}

/** Its promises never reject. */
export interface Job {
  state(this: void): JobState
  /** Resolves once the run has a folder, or the job has ended without one. */
  started: Promise<JobState>
  ended: Promise<JobState>
  /** Stops the run as Ctrl+C would, and waits for its end. */
  cancel(this: void): Promise<JobState>
}

/** `launch` with its output captured, and a runner that ends on a cancel whatever it is doing. */
export async function launchQuietly(
  root: string,
  settings: JobSettings,
  { onRun, collectOnly }: Pick<LaunchOptions, 'onRun' | 'collectOnly'>,
): Promise<{ launched: Promise<Launched>; printed(this: void): string }> {
  const runSettings = await runSettingsOf(root, settings)
  // The run itself reports a broken config.
  const { secrets } = await loadProject(placeOf(root)).catch(() => ({ secrets: new Secrets() }))
  const { signal } = settings
  const output = new RunnerOutput()
  let hasRun = false
  let runner: ChildProcess | undefined
  let deadline: NodeJS.Timeout | undefined
  const stop = (): void => {
    // Until a run has begun, nothing in the runner looks for a cancel.
    if (!hasRun) runner?.kill('SIGTERM')
    deadline = setTimeout(() => runner?.kill('SIGKILL'), GRACE_MS).unref()
  }
  const launched = launch(runSettings, {
    collectOnly,
    output: output.descriptor,
    onSpawn(child) {
      runner = child
      if (signal?.aborted) stop()
      else signal?.addEventListener('abort', stop)
    },
    onRun(dir) {
      hasRun = true
      onRun?.(dir)
    },
  }).finally(() => {
    signal?.removeEventListener('abort', stop)
    clearTimeout(deadline)
    output.close()
  })
  return { launched, printed: () => secrets.mask(printable(output.text())) }
}

/** Starts a run in the background. It stops by itself if this process dies. */
export function startJob(root: string, settings: JobSettings = {}): Job {
  const cancelling = new AbortController()
  const signal = AbortSignal.any([cancelling.signal, settings.signal ?? []].flat())
  const known: Omit<JobState, 'output'> = { phase: 'starting' }
  let outputDir = root
  let printed: (() => string) | undefined
  const state = (): JobState => ({ ...known, output: printed?.() ?? '' })
  let announce: (state: JobState) => void
  const announced = new Promise<JobState>((resolve) => (announce = resolve))

  /** A monorepo's runner may serve other projects too. Their runs stand in only if this one has none. */
  function onRun(dir: string): void {
    if (known.phase === 'running') return
    const isOwn = dir.startsWith(outputDir + path.sep)
    if (isOwn || known.dir === undefined) Object.assign(known, { runId: path.basename(dir), dir })
    if (!isOwn) return
    known.phase = 'running'
    announce(state())
  }

  async function work(): Promise<JobState> {
    try {
      const home = realpathSync(root)
      outputDir = await outputDirOf(home).catch(() => home)
      const quiet = await launchQuietly(root, { ...settings, signal }, { onRun })
      printed = quiet.printed
      known.exitCode = (await quiet.launched).exitCode
      if (known.dir === undefined) known.error = 'The runner was stopped before the run began.'
    } catch (error) {
      Object.assign(known, { exitCode: 2, error: messageOf(error) })
    }
    known.phase = 'ended'
    return state()
  }

  const ended = work()
  return {
    state,
    started: Promise.race([announced, ended]),
    ended,
    cancel() {
      cancelling.abort()
      return ended
    },
  }
}
