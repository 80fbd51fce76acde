import type { EventOf } from '../schema/events.ts'
import { plural } from '../text.ts'
import { grouped, listed, numbersOf, type Shard } from './shard.ts'

type Started = EventOf<'run.started'>

/** These say where a run's things are, and nothing of what it proves. */
const LOCAL_OPTIONS = new Set(['run-id', 'ffmpeg-path', 'browser-path'])

export function sharedOptionsOf({ selection }: Started): Started['selection']['options'] {
  return Object.fromEntries(Object.entries(selection.options).filter(([name]) => !LOCAL_OPTIONS.has(name)))
}

const flagsOf = (started: Started): string =>
  Object.entries(sharedOptionsOf(started))
    .map(([name, value]) => (value === true ? `--${name}` : `--${name} ${String(value)}`))
    .toSorted()
    .join(' ')

/** What all shards of one run have in common. */
const SHARED: Record<string, (started: Started) => string | number | undefined> = {
  'the number of shards': ({ selection }) => selection.shard?.total,
  commit: ({ selection }) => selection.commit,
  environment: ({ selection }) => selection.env,
  profiles: ({ selection }) => selection.profiles.toSorted().join(', '),
  options: flagsOf,
  'the -t pattern': ({ selection }) => selection.testNamePattern,
  runner: ({ runner }) => `${runner.name} ${runner.version}`,
  'Proofrun version': ({ proofrunVersion }) => proofrunVersion,
  platform: ({ execution }) => execution.runtime.platform,
}

/** Each way in which these shards are not all the parts of one run, as a message. */
export function mismatchesOf(shards: Shard[]): string[] {
  const differences = Object.entries(SHARED).flatMap(([what, read]) => {
    const groups = grouped(shards, ({ started }) => String(read(started) || 'none'))
    const sides = [...groups].map(([value, group]) => `${value} in ${numbersOf(group)}`)
    return sides.length > 1 ? `The shards differ in ${what}: ${sides.join('; ')}.` : []
  })
  const missing = missingOf(shards)
  const gaps = missing.length > 0 ? missing : unrunFilesOf(shards)
  return [...gaps, ...differences, ...configDifferenceOf(shards), ...repeatedFilesOf(shards)]
}

function missingOf(shards: Shard[]): string[] {
  const { total } = shards[0]!
  const count = total - shards.length
  if (count === 0 || shards.some((shard) => shard.total !== total)) return []
  const given = new Set(shards.map(({ index }) => index))
  // The total comes from a file, and may be any number.
  const first = Array.from({ length: Math.min(total, given.size + 10) }, (_, offset) => offset + 1)
  const absent = first.filter((index) => !given.has(index))
  const subject =
    count === 1 ? `Shard ${absent[0]} of ${total} is` : `Shards ${listed(absent, count)} of ${total} are`
  return [`${subject} missing. Give merge the run folder of every shard, whether it passed or not.`]
}

function configDifferenceOf(shards: Shard[]): string[] {
  const byKey = shards.every(({ started }) => started.settings)
  const settingsOf = ({ started }: Shard): Record<string, string> =>
    byKey ? started.settings! : { 'its hash': started.execution.configHash }
  const keys = [...new Set(shards.flatMap((shard) => Object.keys(settingsOf(shard))))].filter(
    (key) => new Set(shards.map((shard) => settingsOf(shard)[key])).size > 1,
  )
  if (keys.length === 0) return []
  const groups = grouped(shards, (shard) => keys.map((key) => settingsOf(shard)[key]).join())
  const sides = [...groups.values()].map(numbersOf).join(' against ')
  return [`The shards differ in config (${listed(keys)}): ${sides}.`]
}

/** Also the files that the shard's events name without its start having announced them. */
export function filesOf({ started, events }: Shard): Set<string> {
  return new Set([...started.files, ...events.flatMap((event) => ('file' in event && event.file) || [])])
}

function repeatedFilesOf(shards: Shard[]): string[] {
  const held = shards.flatMap((shard) => [...filesOf(shard)].map((file) => ({ file, shard })))
  const repeated = [...grouped(held, ({ file }) => file)]
    .filter(([, holders]) => holders.length > 1)
    .map(([file, holders]) => `${file} (${numbersOf(holders.map(({ shard }) => shard))})`)
  if (repeated.length === 0) return []
  return [`More than one shard had ${plural(repeated.length, 'file')}: ${listed(repeated)}. ${SAME_FILES}`]
}

function unrunFilesOf(shards: Shard[]): string[] {
  const taken = new Set(shards.flatMap(({ started }) => started.files))
  const all = new Set(shards.flatMap(({ started }) => started.allFiles ?? []))
  const unrun = [...all].filter((file) => !taken.has(file)).toSorted()
  if (unrun.length === 0) return []
  return [`No shard ran ${plural(unrun.length, 'file')}: ${listed(unrun)}. ${SAME_FILES}`]
}

const SAME_FILES = 'Start every shard with the same files and arguments.'
