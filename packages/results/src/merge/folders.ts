import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { attachmentsOf } from '../attachments.ts'
import { messageOf, usageError } from '../error.ts'
import { fold } from '../fold.ts'
import { isArtifactPath } from '../folder/artifacts.ts'
import { eventFile, EventReader, MAIN_WRITER } from '../folder/event-log.ts'
import { sha256, writeAtomically } from '../folder/files.ts'
import { isRunFolder, isRunning, readRun } from '../folder/read.ts'
import { attemptsOf } from '../test-details.ts'
import { plural } from '../text.ts'
import { testsOf } from '../totals.ts'
import { type GivenRun, listed, type Shard, titleOf } from './shard.ts'

/** Enough for `<download>/<artifact>/apps/shop/.proofrun/runs/<id>`. */
const SEARCH_DEPTH = 6

export interface StoredRun extends GivenRun {
  dir: string
}

/** The run folders at or below a folder. Links are not followed. */
export function runFoldersBelow(folder: string, depth: number = SEARCH_DEPTH): string[] {
  if (isRunFolder(folder)) return [folder]
  if (depth === 0) return []
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && entry.name !== '.git')
    .map(({ name }) => name)
  // Zipping turns the link `latest` into a copy of one of the runs beside it.
  return names
    .filter((name) => name !== 'latest' || !names.includes('runs'))
    .toSorted()
    .flatMap((name) => runFoldersBelow(path.join(folder, name), depth - 1))
}

/** Throws when the folder's events are gone, damaged, or not those that its result was made from. */
export function readStoredRun(dir: string, name: string): StoredRun {
  if (!existsSync(eventFile(dir, MAIN_WRITER)))
    throw usageError('It has no events/main.jsonl. Copy the whole run folder.')
  const events = new EventReader(dir).read()
  const started = events.find((event) => event.type === 'run.started')
  const result = fold(events, { running: isRunning(dir, started?.pid ?? 0) })
  if (result.status !== 'running' && existsSync(path.join(dir, 'result.json'))) {
    const { status } = readRun(dir).result
    if (status !== result.status) {
      throw usageError(
        `Its result.json says "${status}" and its events say "${result.status}", so some events were lost. Copy the whole run folder.`,
      )
    }
  }
  return { dir, name, started: started!, events, result }
}

/** Copies the plain files whose content has the hash in their name. Gives a message when any is lost. */
export function copyArtifacts(shard: Shard<StoredRun>, to: string): string[] {
  const copied = new Set<string>()
  const lost = new Set<string>()
  try {
    for (const entry of entriesOf(shard.dir)) {
      const name = `artifacts/${entry.name}`
      if (!isArtifactPath(name)) continue
      const content = entry.isFile() ? readFileSync(path.join(shard.dir, name)) : undefined
      if (content && entry.name.startsWith(sha256(content))) {
        writeAtomically(path.join(to, name), content)
        copied.add(name)
      } else lost.add(name)
    }
  } catch (error) {
    return [`${titleOf(shard)} has artifacts that could not be copied: ${messageOf(error)}.`]
  }
  for (const { path: name } of testsOf(shard.result).flatMap(attemptsOf).flatMap(attachmentsOf))
    if (!copied.has(name)) lost.add(name)
  if (lost.size === 0) return []
  const what = `${plural(lost.size, 'missing or damaged artifact')}: ${listed([...lost].slice(0, 3), lost.size)}`
  return [`${titleOf(shard)} has ${what}. Copy the whole run folder.`]
}

function entriesOf(dir: string): { name: string; isFile(): boolean }[] {
  const isFolder = readdirSync(dir, { withFileTypes: true }).some(
    (entry) => entry.name === 'artifacts' && entry.isDirectory(),
  )
  return isFolder ? readdirSync(path.join(dir, 'artifacts'), { withFileTypes: true }) : []
}
