import { createRequire } from 'node:module'
import { type Clock, epochNow } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { Fault } from '../fault.ts'
import { type ClockState, type Move, moveClock } from '../page/fake-clock.ts'
import type { Frame } from '../surface.ts'

let library: Promise<string> | undefined

/** The text of a function that gives @sinonjs/fake-timers in a page. */
async function bundleLibrary(): Promise<string> {
  const { build } = await import('esbuild')
  const { outputFiles } = await build({
    entryPoints: [createRequire(import.meta.url).resolve('@sinonjs/fake-timers')],
    external: ['timers', 'timers/promises', 'util'],
    define: { global: 'globalThis' },
    globalName: 'library',
    bundle: true,
    minify: true,
    write: false,
  })
  return `() => { ${outputFiles[0]!.text}; return library }`
}

function timeOf(time: number | string | Date): number {
  const ms = new Date(time).getTime()
  if (Number.isNaN(ms)) throw usageError(`${String(time)} is not a time.`)
  return ms
}

function spanOf(span: number | string): number {
  if (typeof span === 'number' && span >= 0) return span
  if (typeof span === 'number' || !/^(?:\d\d:){0,2}\d\d?$/.test(span))
    throw usageError(`A span of time is milliseconds, "mm:ss" or "hh:mm:ss", not ${span}.`)
  return span.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000
}

/** One clock for a context: its open documents are moved, and a new one starts where the clock stands. */
export function clockOf(
  frames: () => Frame[],
  preload: (source: string) => Promise<() => Promise<void>>,
): Clock {
  let state: ClockState | undefined
  let unload: (() => Promise<void>) | undefined

  async function change(plan: (time: number) => [Move, Partial<ClockState>]): Promise<void> {
    const load = await (library ??= bundleLibrary())
    const call = (...args: unknown[]): string =>
      `() => (${String(moveClock)})(${load}, ...${JSON.stringify(args)})`
    const at = epochNow()
    const time = state ? state.time + (state.isPaused ? 0 : at - state.at) : at
    const before = { isPaused: false, ...state, time, at }
    const [move, changes] = plan(time)
    const after = (state = { ...before, ...changes })
    await unload?.()
    unload = await preload(call(after, ['none'], after))
    for (const frame of frames()) {
      await frame.call(call(before, move, after)).catch((error: unknown) => {
        if (!(error instanceof Fault) || error.kind === 'other') throw error
      })
    }
  }
  const set = (time: number, fixed?: number): Promise<void> => change(() => [['set', time], { time, fixed }])
  const advance = (move: 'jump' | 'runFor', ms: number): Promise<void> =>
    change((time) => [[move, ms], { time: time + ms }])

  return {
    install: async ({ time = epochNow() } = {}) => set(timeOf(time)),
    setSystemTime: async (time) => set(timeOf(time)),
    setFixedTime: async (time) => set(timeOf(time), timeOf(time)),
    fastForward: async (span) => advance('jump', spanOf(span)),
    runFor: async (span) => advance('runFor', spanOf(span)),
    pauseAt: (given) =>
      change((now) => {
        const time = timeOf(given)
        if (time < now) throw usageError('The clock cannot pause at a time that it has passed.')
        return [['jump', time - now], { time, isPaused: true }]
      }),
    resume: () => change(() => [['none'], { isPaused: false }]),
  }
}
