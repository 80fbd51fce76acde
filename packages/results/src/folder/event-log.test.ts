import { appendFileSync, mkdirSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { eventFile, eventLine, EventReader, type RunEvent } from '../index.ts'
import { temporaryFolder } from '../testing/folders.ts'

const event: RunEvent = { type: 'file.ended', time: 1, file: 'größe.e2e.ts' }
const line = eventLine(event)

function folderWith(logs: Record<string, string | Buffer>): string {
  const dir = temporaryFolder()
  mkdirSync(path.join(dir, 'events'))
  for (const [writer, content] of Object.entries(logs)) appendFileSync(eventFile(dir, writer), content)
  return dir
}

function read(logs: Record<string, string>): RunEvent[] {
  return new EventReader(folderWith(logs)).read()
}

test('a line torn at any byte is dropped, and read once the rest arrives', () => {
  const bytes = Buffer.from(line)
  const dir = folderWith({ main: '' })
  const reader = new EventReader(dir)
  for (let cut = 0; cut < bytes.length; cut++) {
    appendFileSync(eventFile(dir, 'main'), bytes.subarray(0, cut))
    expect(reader.read()).toEqual([])
    appendFileSync(eventFile(dir, 'main'), bytes.subarray(cut))
    expect(reader.read()).toEqual([event])
  }
})

test('unknown event types and keys are ignored', () => {
  const main = `{"type":"video.started","time":1}\n${JSON.stringify({ ...event, colour: 'red' })}\n`
  expect(read({ main })).toEqual([event])
})

test('a byte order mark, CRLF and blank lines are read', () => {
  expect(read({ main: `\ufeff${line}\n${line}`.replaceAll('\n', '\r\n') })).toEqual([event, event])
})

test('a higher version is refused before its other events are judged', () => {
  const logs = { 1: '{"type":"file.ended"}\n', main: '{"type":"run.started","schemaVersion":2}\n' }
  expect(() => read(logs)).toThrow(/format version 2.*Upgrade Proofrun/)
})

test.each([
  ['{"type":\n', /main\.jsonl:2 is not valid JSON/],
  ['{"type":"file.ended","time":1}\n', /main\.jsonl:2 is not valid at file/],
])('damage before the last line is named: %j', (damaged, message) => {
  expect(() => read({ main: line + damaged + line })).toThrow(message)
})

test('a reader can leave out its own log', () => {
  const dir = folderWith({ main: line + line, 1: line })
  expect(new EventReader(dir, { exceptWriter: 'main' }).read()).toEqual([event])
})
