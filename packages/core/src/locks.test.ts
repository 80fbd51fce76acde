import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Locks } from './locks.ts'
import { sleep } from './timers.ts'

const { signal } = new AbortController()

function sharedFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'locks-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** How many of six were inside at once. */
async function crowdIn(folder: string, holders: number): Promise<number> {
  let [inside, most] = [0, 0]
  const visit = async () => {
    most = Math.max(most, ++inside)
    await sleep(5)
    inside--
  }
  await Promise.all(Array.from({ length: 6 }, () => new Locks(folder).hold('a', { signal, holders }, visit)))
  return most
}

test.for([1, 3])('%i may hold a name at once, and all get their turn', async (holders) => {
  expect(await crowdIn(sharedFolder(), holders)).toBe(holders)
})

test('a name is claimed once', () => {
  const folder = sharedFolder()
  expect(['a', 'a', '../A'].map((name) => new Locks(folder).claim(name))).toEqual([true, false, true])
})

test('the lock of a process that ended goes to one waiter at a time', async () => {
  const folder = sharedFolder()
  await new Locks(folder).acquire('a', signal)
  const [name] = readdirSync(path.join(folder, 'locks'))
  writeFileSync(path.join(folder, 'locks', name), `${spawnSync(process.execPath, ['-v']).pid} x`)
  expect(await crowdIn(folder, 1)).toBe(1)
})

test('a wait ends with its signal', async () => {
  const [locks, stop] = [new Locks(sharedFolder()), new AbortController()]
  await locks.acquire('a', signal)
  const waiting = locks.acquire('a', stop.signal)
  stop.abort(new Error('Stopped'))
  await expect(waiting).rejects.toThrow('Stopped')
})
