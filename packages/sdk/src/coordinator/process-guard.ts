import { constants } from 'node:os'
import { outranksUnitFailure, type Result } from '@proofrun/results'

type Signal = 'SIGINT' | 'SIGTERM'

/** A run, as far as the process it lives in is concerned. */
export interface Guarded {
  /** Stops it in good order. */
  stop(signal: Signal): Promise<unknown>
  /** Ends it at once, if it has not ended, and prints its summary if that is still due. */
  abandon(): Result
  /** Whether the process's exit code speaks of it. Not so in watch mode. */
  decidesExit: boolean
}

/** Ctrl+C reaches a whole process group, and a parent may pass it on as well. */
const ECHO_MS = 250
const SIGNALS: Signal[] = ['SIGINT', 'SIGTERM']

const runs = new Set<Guarded>()
const active = new Set<Guarded>()
let unitsFailed = false
let signalled: { at: number; code: number } | undefined

export function noteUnitFailure(): void {
  unitsFailed = true
}

/** The code of a runner process, given its own and the results of its Proofrun projects. */
export function exitCodeOf(results: Result[], runnerCode: number, unitFailure: boolean): number {
  const codes = results.map((result) => result.exitCode ?? 2)
  const overriding = results.filter(outranksUnitFailure).map((result) => result.exitCode ?? 2)
  if (overriding.length > 0) return Math.max(...overriding)
  if (codes.every((code) => code === 0)) return runnerCode
  return unitFailure || codes.includes(1) ? 1 : 2
}

function onExit(): void {
  // Jest sets its code in a later listener, so those have their turn first.
  const listeners = process.rawListeners('exit') as ((code: number) => void)[]
  const results = [...runs].flatMap((run) => [run.abandon()].filter(() => run.decidesExit))
  if (results.length === 0 && !signalled) return
  for (const listener of listeners.slice(listeners.indexOf(onExit) + 1))
    listener.call(process, Number(process.exitCode ?? 0))
  process.exit(signalled?.code ?? exitCodeOf(results, Number(process.exitCode ?? 0), unitsFailed))
}

/** Stays on between runs: taking it off would drop a signal that has come but is not yet delivered. */
function onSignal(signal: NodeJS.Signals): void {
  if (active.size === 0 && !signalled) {
    process.off(signal, onSignal)
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal)
    return
  }
  if (signalled && Date.now() - signalled.at > ECHO_MS) process.exit()
  if (signalled) return
  signalled = { at: Date.now(), code: 128 + constants.signals[signal] }
  void Promise.allSettled([...active].map((run) => run.stop(signal as Signal))).then(() => process.exit())
}

/** Gives a run the process's signals until the returned function is called, and its exit code for good. */
export function guardProcess(run: Guarded): () => void {
  if (!process.listeners('exit').includes(onExit)) process.on('exit', onExit)
  for (const signal of SIGNALS)
    if (!process.listeners(signal).includes(onSignal)) process.prependListener(signal, onSignal)
  for (const earlier of runs) if (!earlier.decidesExit && !active.has(earlier)) runs.delete(earlier)
  runs.add(run)
  active.add(run)
  return () => void active.delete(run)
}
