import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  createRunFolder,
  eventFile,
  findRun,
  linkLatest,
  readArtifact,
  readRun,
  saveArtifact,
  timestampId,
} from '../index.ts'
import { temporaryFolder, writeRun } from '../testing/folders.ts'
import { oneFile, PASSED, START, testPlan } from '../testing/logs.ts'

const green = oneFile(testPlan('passes', PASSED))

describe('creating', () => {
  test('an id is a timestamp and the environment', () => {
    expect(timestampId(START + 87, 'staging')).toBe('20260131-142503-087-staging')
  })

  test('a run never overwrites another', () => {
    const { root, dir, result } = writeRun(green)
    const outputDir = path.join(root, '.proofrun')
    expect(createRunFolder(outputDir, 'run-1', { exact: false })).toBe('run-1-2')
    expect(() => createRunFolder(outputDir, 'run-1', { exact: true })).toThrow('already exists')
    expect(readRun(dir).result).toEqual(result)
  })

  test("git ignores the runs, and not the user's own files beside them", () => {
    expect(readFileSync(path.join(writeRun(green).root, '.proofrun/.gitignore'), 'utf8')).toBe('*\n')
    const own = temporaryFolder()
    createRunFolder(own, 'a', { exact: true })
    expect(['.gitignore', 'runs/.gitignore'].map((file) => existsSync(path.join(own, file)))).toEqual([
      false,
      true,
    ])
  })

  test('latest follows the newest run, also once it has become a copy', () => {
    const { root, dir } = writeRun(green)
    const latest = path.join(root, '.proofrun/latest')
    writeRun(green, { root, runId: 'run-2' })
    expect([readRun(latest).result.runId, readRun(dir).result.runId]).toEqual(['run-2', 'run-1'])
    rmSync(latest)
    cpSync(dir, latest, { recursive: true })
    writeRun(green, { root, runId: 'run-3' })
    expect(readRun(latest).result.runId).toBe('run-3')
  })

  test("a folder of the user's that is called latest is kept", () => {
    const own = temporaryFolder()
    mkdirSync(path.join(own, 'latest'))
    writeFileSync(path.join(own, 'latest/notes.txt'), 'mine')
    linkLatest(own, createRunFolder(own, 'a', { exact: true }))
    expect(readFileSync(path.join(own, 'latest/notes.txt'), 'utf8')).toBe('mine')
    expect(findRun(own, 'latest')).toBe(path.join(own, 'runs/a'))
  })
})

describe('reading', () => {
  test('the events give the same result as result.json', () => {
    const { dir, result } = writeRun(green)
    rmSync(path.join(dir, 'result.json'))
    expect(readRun(dir).result).toEqual(result)
  })

  test('a run with no end is running while its process lives and writes, and an error after that', () => {
    const { dir } = writeRun({ ...green, killed: true, started: { pid: process.pid } })
    expect(readRun(dir).result.status).toBe('running')
    utimesSync(eventFile(dir, 'main'), 0, 0)
    expect(readRun(dir).result).toMatchObject({ status: 'error', exitCode: 2, counts: { passed: 1 } })
  })

  test('a byte order mark and unknown keys in result.json are ignored', () => {
    const { dir, result } = writeRun(green)
    writeFileSync(path.join(dir, 'result.json'), `\ufeff${JSON.stringify({ ...result, later: 1 })}`)
    expect(readRun(dir).result).toEqual(result)
  })

  test.each([
    ['{"schemaVersion":2}', 'Upgrade Proofrun'],
    ['{"schemaVersion":1}', 'is not valid at runId'],
    ['{"sche', 'could not be read as JSON'],
  ])('a result.json of %s is refused', (content, message) => {
    const { dir } = writeRun(green)
    writeFileSync(path.join(dir, 'result.json'), content)
    expect(() => readRun(dir)).toThrow(message)
  })
})

describe('artifacts', () => {
  const hashed = `artifacts/${'a'.repeat(64)}.txt`

  test('equal content has one path, and a missing file reads as undefined', () => {
    const dir = temporaryFolder()
    const name = saveArtifact(dir, 'text', 'txt')
    expect(saveArtifact(dir, Buffer.from('text'), 'txt')).toBe(name)
    expect([readArtifact(dir, name)?.toString(), readArtifact(dir, hashed)]).toEqual(['text', undefined])
  })

  test('a path or a link that leaves the folder is refused', () => {
    const { root, dir } = writeRun(green)
    const outside = path.join(root, 'outside.txt')
    writeFileSync(outside, 'private')
    mkdirSync(path.join(dir, 'artifacts'))
    symlinkSync(outside, path.join(dir, hashed))
    for (const name of [outside, '../../../outside.txt', 'artifacts/../../../../outside.txt', hashed]) {
      expect(() => readArtifact(dir, name)).toThrow('outside its folder')
    }
  })
})
