import { randomUUID } from 'node:crypto'
import { sleep } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Line, Place } from '../session/classic-line.ts'
import { unsupported } from '../session/errors.ts'
import { ELEMENT_KEY, type Frame } from '../surface.ts'
import type { TabState } from './state.ts'

/** A script holds up the whole session, so one that takes longer is left running and asked about later. */
const FIRST_WAIT_MS = 50
const LONGEST_PAUSE_MS = 60
/** An answer is lost if the script opened a dialog, so it is kept to be asked for again. */
const KEEP_MS = 60_000

export interface Sighting {
  document: string
  url: string
  readyState: DocumentReadyState
}

interface Report extends Sighting {
  call?: { isDone?: boolean; value?: unknown; error?: string } | null
}

/** `start`, if any, is an expression that gives the call's value. */
const scriptFor = (start?: string): string => `return (function (id, json, done) {
  const own = (document[Symbol.for('proofrun.calls')] ??= { id, calls: {} })
  let isReported = false
  const report = () => {
    if (isReported) return
    isReported = true
    const call = own.calls[id]
    if (call?.isDone) setTimeout(() => delete own.calls[id], ${KEEP_MS})
    done({ document: own.id, url: location.href, readyState: document.readyState, call })
  }
  if (${start === undefined} || own.calls[id]) return report()
  const call = (own.calls[id] = {})
  setTimeout(report, ${FIRST_WAIT_MS})
  arguments[3](JSON.parse(json).arg)
    .then((value) => (call.value = value), (error) => (call.error = String(error)))
    .then(() => report((call.isDone = true)))
})(...arguments, ${start})`

export interface ClassicFrame extends Frame {
  /** Waits its turn, which a navigation holds up, and brings the tab's state up to date. */
  look(): Promise<void>
}

export interface FrameParts {
  line: Line
  state: TabState
  isLocal: boolean
  /** Hears what each script saw of the top document. */
  see(sighting: Sighting): void
}

export function classicFrame(parts: FrameParts, place: Place): ClassicFrame {
  const { line, state } = parts
  const at = <Value>(work: () => Promise<Value>): Promise<Value> =>
    state.whileOpen(() => line.at(place, work))

  /** Null if the script opened a dialog. */
  const execute = (script: string, id: string, arg?: unknown): Promise<Report | null> =>
    at(async () => {
      const args = [id, JSON.stringify({ arg })]
      const report = await line.send<Report | null>('POST', '/execute/async', { script, args })
      if (report && place.frames.length === 0) parts.see(report)
      return report
    })

  async function run<Value>(source: string, arg: unknown, finish: string): Promise<Value> {
    const id = randomUUID()
    const start = `async function () { return (${finish})(await (${source}\n)(arguments[0])) }`
    let report = await execute(scriptFor(start), id, arg)
    for (let pauseMs = 5; !report?.call?.isDone; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      if (report && !report.call)
        throw new Fault('navigated', 'The document was replaced while a script ran.')
      await sleep(pauseMs)
      report = await execute(scriptFor(), id)
    }
    if (typeof report.call.error === 'string') throw new Fault('other', report.call.error)
    return report.call.value as Value
  }

  return {
    async look() {
      await execute(scriptFor(), randomUUID())
    },
    async call<Value>(source: string, arg?: unknown) {
      const json = await run<string>(source, arg, '(value) => JSON.stringify({ value })')
      return (JSON.parse(json) as { value: Value }).value
    },
    async inner(source, arg) {
      const owner = await run(source, arg, '(owner) => (owner?.contentWindow ? owner : null)')
      return owner ? classicFrame(parts, { ...place, frames: [...place.frames, owner] }) : undefined
    },
    async setFiles(source, arg, paths) {
      if (!parts.isLocal) throw unsupported('giving files to a remote browser')
      // Files that are sent are added to those that the input has.
      const input = await run<Record<string, string>>(source, arg, `(input) => ((input.value = ''), input)`)
      if (paths.length > 0)
        await at(() => line.send('POST', `/element/${input[ELEMENT_KEY]}/value`, { text: paths.join('\n') }))
    },
  }
}
