import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { randomBytes } from 'node:crypto'
import { types } from 'node:util'
import {
  captureOutput,
  createExpect,
  createTest,
  epochNow,
  type Host,
  isEcho,
  mergeExpects,
  mergeTests,
  realTimers,
  request,
  TestFile,
} from '@proofrun/core'
import { devices } from '@proofrun/playwright'
import {
  eventFile,
  eventLine,
  type NewEvent,
  ProofrunError,
  relativePath,
  sha256,
  usageError,
} from '@proofrun/results'
import { pdf } from '@proofrun/visual'
import { type Handoff, readData, stopMarker } from '../coordinator/handoff.ts'
import { type Bridge, BRIDGE } from '../entry/bridge.ts'
import { loadProject, type Project } from '../project/project.ts'
import { composeHost, type WorkerFacts } from './host.ts'
import { Watchdog } from './watchdog.ts'

const STOP_POLL_MS = 25
const LOAD_LIMIT_MS = 120_000

/** One test file in a worker. */
export interface FileRun extends Pick<TestFile, 'register' | 'plan' | 'failToLoad'> {
  end(): Promise<void>
}

/** Ctrl+C reaches workers too. They wait to hear of it from the coordinator, and so get to clean up. */
const ignoreSignal = (): void => {}

/** Proofrun's part of one worker process. It lasts for one run, and keeps its browser from file to file. */
export class Worker {
  readonly host: Host
  readonly tempDir: string
  readonly #bridge: Bridge
  readonly #watchdog: Watchdog
  readonly #stop = new AbortController()
  #file: string | undefined

  constructor(handoff: Handoff, project: Project, facts: WorkerFacts) {
    const { runDir, coordinatorPid } = handoff
    const { secrets } = project
    const log = eventFile(runDir, `worker-${process.pid}-${randomBytes(3).toString('hex')}`)
    const descriptor = openSync(log, 'a')
    this.tempDir = facts.tempDir
    this.#watchdog = new Watchdog({
      eventFile: log,
      tempDir: facts.tempDir,
      parentPid: process.pid === coordinatorPid ? undefined : coordinatorPid,
    })
    let noBrowser = false
    const emit: Host['emit'] = (event) => {
      writeFileSync(descriptor, eventLine(secrets.maskData({ ...event, time: epochNow() })))
      // Not sooner, or the test that asked for the browser would read as interrupted.
      if (noBrowser && event.type === 'attempt.ended') this.stop('There is no browser.')
    }
    const guard: Host['guard'] = (ms, attemptId, failure) =>
      this.#watchdog.guard(ms, { type: 'attempt.blocked', attemptId, failure })
    this.host = composeHost(
      handoff,
      project,
      facts,
      { stopSignal: this.#stop.signal, emit, guard },
      (failure) => {
        noBrowser = true
        emit({ type: 'run.failed', failure })
      },
    )
    this.#bridge = {
      test: createTest(),
      expect: createExpect(),
      mergeTests,
      mergeExpects,
      request,
      devices,
      pdf,
      secret: (name) => secrets.handle(name),
    }
  }

  /** `global` is what the file's code sees as `globalThis`. */
  begin(absoluteFile: string, global: typeof globalThis): FileRun {
    const { host } = this
    const file = (this.#file = relativePath(host.sources.root, absoluteFile))
    const claim = path.join(this.tempDir, `started-${sha256(file)}`)
    // Jest gives the file of a crashed worker to another, which would repeat its actions.
    if (existsSync(claim))
      throw usageError(
        'The worker process running this file ended unexpectedly. The file is not run again, because that would repeat its actions.',
      )
    writeFileSync(claim, '')

    for (const scope of [globalThis, global]) Reflect.set(scope, BRIDGE, this.#bridge)
    process.on('SIGINT', ignoreSignal).on('SIGTERM', ignoreSignal)
    host.emit({ type: 'file.started', file, sha256: sha256(readFileSync(absoluteFile)), pid: process.pid })
    this.#pollStop()
    const poller = realTimers.setInterval(() => this.#pollStop(), STOP_POLL_MS)
    const restoreConsole = captureOutput(global.console, host.secrets)
    const stuck: NewEvent = {
      type: 'file.failed',
      file,
      failure: { class: 'collection_failed', message: 'The file did not finish loading within 2 minutes.' },
    }
    const loaded = this.#watchdog.guard(LOAD_LIMIT_MS, stuck)
    const testFile = new TestFile(host, file)

    return {
      register: (runner) => testFile.register(runner),
      plan(kept) {
        loaded()
        testFile.plan(kept)
      },
      failToLoad: (error) => testFile.failToLoad(error),
      end: async () => {
        loaded()
        await testFile.end()
        // Node reports a rejection that nobody handled one turn later.
        await new Promise((resolve) => realTimers.setImmediate(resolve))
        restoreConsole()
        realTimers.clearInterval(poller)
        host.emit({ type: 'file.ended', file })
        process.off('SIGINT', ignoreSignal).off('SIGTERM', ignoreSignal)
      },
    }
  }

  /** Records an exception or a rejection that no test was waiting for. */
  unhandled(error: unknown): void {
    if (isEcho(error)) return
    const { sources, secrets } = this.host
    const failure = sources.failureOf(error)
    failure.message = `An error was thrown that no test was waiting for: ${failure.message}`
    this.host.emit({
      type: 'error.unhandled',
      file: this.#file,
      failure: { ...failure, class: 'test_error' },
    })
    // The runner prints it too.
    for (let each = error, depth = 0; types.isNativeError(each) && depth < 10; each = each.cause, depth++) {
      for (const key of ['stack', 'message', 'cause'] as const) {
        const text = each[key]
        if (typeof text === 'string') Reflect.set(each, key, secrets.mask(text))
      }
    }
  }

  /** With no message, the coordinator's reason is taken. */
  stop(message?: string): void {
    if (message === undefined) this.#pollStop()
    this.#stop.abort(new ProofrunError('interrupted', message ?? 'The run was stopped.'))
  }

  async close(): Promise<void> {
    await Promise.all([...this.host.pools.map((pool) => pool.close()), this.#watchdog.stop()])
  }

  #pollStop(): void {
    const marker = stopMarker(this.tempDir)
    if (this.#stop.signal.aborted) return
    if (existsSync(marker)) this.stop(readFileSync(marker, 'utf8'))
    else if (!existsSync(this.tempDir)) this.stop('The run has ended.')
  }
}

let current: { tempDir: string; worker: Promise<Worker> } | undefined

/** This process's worker for a run. */
export function workerFor(facts: WorkerFacts): Promise<Worker> {
  if (current?.tempDir === facts.tempDir) return current.worker
  const earlier = current?.worker
  const create = async (): Promise<Worker> => {
    await earlier?.then(
      (worker) => worker.close(),
      () => {},
    )
    const handoff = readData<Handoff>(facts.tempDir, 'handoff')
    return new Worker(handoff, await loadProject(handoff), facts)
  }
  current = { tempDir: facts.tempDir, worker: create() }
  return current.worker
}
