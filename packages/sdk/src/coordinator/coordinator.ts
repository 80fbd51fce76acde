import { mkdtempSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { after, now, Secrets, sleep } from '@proofrun/core'
import { html } from '@proofrun/html'
import { junit } from '@proofrun/junit'
import {
  type Failure,
  isProofrunError,
  messageOf,
  type Result,
  type Run,
  stopFailure,
  type StopReason,
  writeAtomically,
} from '@proofrun/results'
import { summaryOf } from '@proofrun/terminal'
import { announceRun, isLaunchCancelled, launchOf } from '../launch/link.ts'
import { learnAfter } from '../learning/after-run.ts'
import { pinsModeOf } from '../project/options.ts'
import { placeOf } from '../project/root.ts'
import { unmatchedBaselineNames } from './baseline-names.ts'
import { claimFolder } from './folder.ts'
import { stopMarker, writeHandoff } from './handoff.ts'
import { type Plan, planRun } from './plan.ts'
import { type Guarded, guardProcess } from './process-guard.ts'
import { Reporting } from './reporting.ts'
import { RunLog } from './run-log.ts'
import { commitAt, type RunnerChoice, startedEvent } from './started.ts'
import { startWebServer } from './web-server.ts'
import { BusyWorkers, workerCount, type WorkerLimit } from './workers.ts'

const POLL_MS = 100
/** On top of `timeouts.cleanup`: evidence, and closing the browser's contexts. */
const STOP_MARGIN_MS = 5000

export interface RunRequest extends RunnerChoice {
  watch: boolean
  workers?: WorkerLimit
  /** Where the summary goes. */
  output: NodeJS.WriteStream
  /** Tells the runner to start no more files. */
  cancel(): void
  /** Whether an exit in mid-run can be the runner's bail. */
  bails: boolean
}

/** One run, in the runner's main process: its folder, servers, signals and reports. */
export class Coordinator implements Guarded {
  /** What workers are given. Holds the handoff, the stop marker and browser profiles. */
  readonly tempDir = mkdtempSync(path.join(os.tmpdir(), 'proofrun-'))
  readonly decidesExit: boolean
  readonly workers: number
  /** Why no test may run. */
  refusal: string | undefined
  readonly #request: RunRequest
  readonly #plan: Plan
  readonly #log: RunLog
  readonly #reporting: Reporting
  readonly #busy = new BusyWorkers()
  readonly #stopped = new AbortController()
  /** Unlike `#stopped`, it also hears what comes after the tests have ended. */
  readonly #hurry = new AbortController()
  readonly #servers: (() => Promise<unknown>)[] = []
  readonly #intervals: NodeJS.Timeout[]
  readonly #cancelTimeLimit: (() => void) | undefined
  readonly #releaseSignals: () => void
  readonly #endsAt: number
  #finishing: Promise<Result> | undefined
  #run: (Run & { root: string }) | undefined
  #notes: string[] = []
  #printed = false

  /** Never rejects. Outside watch mode, a run that cannot start is reported and the process exits. */
  static async start(given: RunRequest): Promise<Coordinator> {
    // In watch mode the config may have been created since the runner started.
    const { configFile = placeOf(given.wiring.root).configFile } = given.wiring
    const request = { ...given, wiring: { ...given.wiring, configFile } }
    const [plan, commit] = await Promise.all([planRun(request.wiring), commitAt(request.wiring.root)])
    const coordinator = new Coordinator(request, plan, commit)
    if (coordinator.refusal === undefined) await coordinator.#startServers()
    if (coordinator.refusal !== undefined && !request.watch)
      process.exit((await coordinator.finish()).exitCode)
    return coordinator
  }

  private constructor(request: RunRequest, plan: Plan, commit: string | undefined) {
    const { root } = request.wiring
    const { project, options, profiles } = plan
    const { runId, dir, mistake } = claimFolder(
      plan.collectOnly
        ? path.join(launchOf()!.folder, 'collected')
        : (project?.outputDir ?? path.join(root, '.proofrun')),
      options.runId,
      profiles?.env,
    )
    this.#request = request
    this.#plan = plan
    this.decidesExit = !request.watch
    this.workers = workerCount(request.workers, project?.config.workers, os.availableParallelism())
    this.#log = new RunLog(dir, project?.secrets ?? new Secrets())
    this.#log.subscribe((event) => this.#busy.hear(event))
    this.#reporting = new Reporting(project?.config.reporters ?? [junit(), html()], this.#log, { dir, root })
    this.#releaseSignals = guardProcess(this)

    this.#log.add(startedEvent(runId, request, plan, commit))
    announceRun(dir)
    if (plan.mistake ?? mistake) this.#refuse(plan.mistake ?? mistake)
    else writeHandoff(this.tempDir, request.wiring, plan, dir)

    this.#intervals = [
      setInterval(() => this.#poll(), POLL_MS).unref(),
      setInterval(() => this.#log.beat(), 1000).unref(),
    ]
    const limitMs = project?.config.timeouts.run
    this.#endsAt = limitMs ? now() + limitMs : Infinity
    if (limitMs) this.#cancelTimeLimit = after(limitMs, () => void this.stop('timeout'))
  }

  get isStopped(): boolean {
    return this.#stopped.signal.aborted
  }

  /** Stops the tests, lets their clean-up run, and finishes. */
  stop(reason: StopReason): Promise<Result> {
    this.#hurry.abort()
    // A signal counts even while the reports are being written.
    if (!this.#run && (!this.isStopped || reason.startsWith('SIG')))
      this.#log.add({ type: 'run.stopped', reason })
    if (!this.isStopped && !this.#finishing) {
      this.#stopped.abort()
      writeAtomically(stopMarker(this.tempDir), stopFailure(reason).message)
      this.#request.cancel()
    }
    return this.finish()
  }

  finish(): Promise<Result> {
    return (this.#finishing ??= this.#finish())
  }

  abandon(): Result {
    if (!this.#run) {
      this.#log.poll()
      this.#busy.kill()
      if (this.#request.bails && !this.isStopped) this.#log.add({ type: 'run.stopped', reason: 'bail' })
      this.#run = this.#reporting.endNow()
    }
    this.#removeTempDir()
    this.printSummary()
    return this.#run.result
  }

  printSummary(): void {
    if (this.#printed || !this.#run) return
    this.#printed = true
    const { output } = this.#request
    const color = output.isTTY && output.hasColors()
    output.write(`\n${summaryOf(this.#run, { color, cwd: process.cwd(), notes: this.#notes })}\n\n`)
  }

  async #startServers(): Promise<void> {
    const { root, secrets, config } = this.#plan.project!
    const { signal } = this.#stopped
    const onStarted = (stop: () => Promise<unknown>): unknown => this.#servers.push(stop)
    const onLost = (error: Error): void => this.#fail(error)
    try {
      // In order, because one may need the one before it.
      for (const server of config.webServer)
        await startWebServer(server, { root, secrets, signal, onStarted, onLost })
    } catch (error) {
      if (!signal.aborted) this.#refuse(error)
    }
    if (signal.aborted) this.refusal ??= 'The run was stopped.'
  }

  #refuse(error: unknown): void {
    this.#fail(error)
    this.refusal = (this.#plan.project?.secrets ?? new Secrets()).mask(messageOf(error))
  }

  #fail(error: unknown): void {
    const failure: Failure = {
      class: isProofrunError(error) ? error.failureClass : 'usage',
      message: messageOf(error),
    }
    this.#log.add({ type: 'run.failed', failure })
  }

  #poll(): void {
    this.#log.poll()
    this.#busy.prune()
    if (!this.isStopped && isLaunchCancelled()) void this.stop('cancelled')
  }

  async #finish(): Promise<Result> {
    await this.#drain()
    this.#cancelTimeLimit?.()
    const unmatched =
      this.isStopped || this.refusal
        ? undefined
        : unmatchedBaselineNames(this.#plan.options, this.#log.events)
    if (unmatched) this.#fail(unmatched)
    const stopping = Promise.all(this.#servers.map((stop) => stop()))
    this.#run = await this.#reporting.end()
    await stopping
    await this.#learn(this.#run)
    this.#intervals.forEach(clearInterval)
    this.#removeTempDir()
    this.#releaseSignals()
    return this.#run.result
  }

  /** After the reports, so that it can neither change the result nor hold them up. `timeouts.run` still bounds it. */
  async #learn(run: Run): Promise<void> {
    const { project, options } = this.#plan
    if (!project) return
    const leftMs = Math.max(0, this.#endsAt - now())
    const cancel = leftMs < Infinity ? after(leftMs, () => this.#hurry.abort()) : undefined
    const frozen = pinsModeOf(options) === 'frozen'
    this.#notes = await learnAfter(run, {
      project,
      frozen,
      tempDir: this.tempDir,
      signal: this.#hurry.signal,
    })
    cancel?.()
  }

  /** Waits for workers that are still cleaning up, for as long as they show progress. */
  async #drain(): Promise<void> {
    const patienceMs = (this.#plan.project?.config.timeouts.cleanup || Infinity) + STOP_MARGIN_MS
    for (let heard = 0, heardAt = now(); ; await sleep(10)) {
      const busyBefore = this.#busy.prune()
      this.#log.poll()
      if (busyBefore + this.#busy.prune() === 0) return
      if (this.#log.events.length > heard) [heard, heardAt] = [this.#log.events.length, now()]
      else if (now() - heardAt > patienceMs) this.#busy.kill()
    }
  }

  #removeTempDir(): void {
    try {
      rmSync(this.tempDir, { recursive: true, force: true })
    } catch {
      // A browser is still writing its profile. The process's exit tries again.
    }
  }
}
