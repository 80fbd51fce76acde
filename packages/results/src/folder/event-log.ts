import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs'
import path from 'node:path'
import { usageError } from '../error.ts'
import { eventSchema, type RunEvent } from '../schema/events.ts'
import { parseStored } from './stored.ts'

/** The writer name of the run's coordinator. Every other file belongs to one worker process. */
export const MAIN_WRITER = 'main'

export function eventFile(dir: string, writer: string): string {
  return path.join(dir, 'events', `${writer}.jsonl`)
}

export function eventLine(event: RunEvent): string {
  return `${JSON.stringify(event)}\n`
}

const KNOWN_TYPES = new Set<unknown>(eventSchema.options.map((option) => option.shape.type.value))

/** Follows a run's event files. A line counts once its line end is there, so a torn last line is dropped. */
export class EventReader {
  readonly #folder: string
  readonly #except: string | undefined
  readonly #positions = new Map<string, { offset: number; line: number }>()

  constructor(dir: string, options: { exceptWriter?: string } = {}) {
    this.#folder = path.join(dir, 'events')
    this.#except = options.exceptWriter && `${options.exceptWriter}.jsonl`
  }

  /** The events written since the last call. */
  read(): RunEvent[] {
    // The main log has the format's version, which must be refused before a newer event looks like damage.
    const main = `${MAIN_WRITER}.jsonl`
    return readdirSync(this.#folder)
      .filter((name) => name.endsWith('.jsonl') && !name.startsWith('.') && name !== this.#except)
      .toSorted((a, b) => Number(b === main) - Number(a === main) || (a < b ? -1 : 1))
      .flatMap((name) => this.#readFile(path.join(this.#folder, name)))
  }

  #readFile(file: string): RunEvent[] {
    const position = this.#positions.get(file) ?? { offset: 0, line: 0 }
    this.#positions.set(file, position)
    const bytes = readFrom(file, position.offset)
    const events: RunEvent[] = []
    for (let start = 0, end; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1) {
      position.offset += end + 1 - start
      position.line++
      const line = bytes.toString('utf8', start, end).trim()
      const event = line ? parseEvent(line, `${file}:${position.line}`) : undefined
      if (event) events.push(event)
    }
    return events
  }
}

function readFrom(file: string, offset: number): Buffer {
  const descriptor = openSync(file, 'r')
  try {
    const buffer = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - offset))
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset))
  } finally {
    closeSync(descriptor)
  }
}

/** Undefined for a type that a later release added. */
function parseEvent(line: string, where: string): RunEvent | undefined {
  let json: { type?: unknown } | null
  try {
    json = JSON.parse(line) as typeof json
  } catch {
    throw usageError(`${where} is not valid JSON, so the event log is damaged. Copy the run folder again.`)
  }
  return KNOWN_TYPES.has(json?.type) ? parseStored(eventSchema, json, where) : undefined
}
