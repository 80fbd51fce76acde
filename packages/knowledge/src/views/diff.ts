import { usageError } from '@proofrun/results'
import { resolveBuild } from '../builds.ts'
import { standingOf } from '../standing.ts'
import { loadKnowledge } from '../store/load.ts'
import type { Build, Damage, KnowledgeRecord, Logged } from '../types.ts'
import { type RecordSummary, summaryOf } from './records.ts'

type Changed = RecordSummary & { reason?: string }

export interface BuildDiff {
  build: Build
  /** Changes after this build count. Absent when no earlier one is known. */
  since?: Build
  added: Changed[]
  /** Made active by gates 1 and 2. */
  activated: Changed[]
  superseded: Changed[]
  held: Changed[]
  damaged: Damage[]
}

/** What changed at a build, or after `since` and up to that build. */
export function diffBuild(root: string, name: string, options: { since?: string } = {}): BuildDiff {
  const { records, builds, damaged } = loadKnowledge(root)
  const build = resolveBuild(root, builds, name)
  const since =
    options.since === undefined
      ? builds.findLast(({ ordinal }) => ordinal < build.ordinal)
      : resolveBuild(root, builds, options.since)
  if (since && since.ordinal >= build.ordinal) {
    throw usageError(`--since needs a build before ${build.tag}, and ${since.tag} is not.`)
  }
  const within = (at: Build | undefined): boolean =>
    at !== undefined && at.ordinal <= build.ordinal && at.ordinal > (since?.ordinal ?? -Infinity)
  const changed = (find: (record: KnowledgeRecord) => { reason?: string } | boolean | undefined): Changed[] =>
    records.flatMap((record) => {
      const found = find(record)
      return found ? { ...summaryOf(record), reason: found === true ? undefined : found.reason } : []
    })
  const last = <Type extends Logged['type']>(
    { history }: KnowledgeRecord,
    type: Type,
  ): Logged<Type> | undefined =>
    history.findLast((entry): entry is Logged<Type> => entry.type === type && within(entry.build))
  const heldAfter = ({ kind, learned, history }: KnowledgeRecord, ordinal: number) =>
    standingOf(
      { kind, learned: learned[0] },
      history.slice(0, history.findLastIndex((entry) => entry.build && entry.build.ordinal <= ordinal) + 1),
    ).held
  return {
    build,
    since,
    added: changed((record) => within(record.from) || within(record.learned[0]?.build)),
    activated: changed(
      ({ history, passed }) =>
        passed.includes('replay') &&
        history.find(
          (entry): entry is Logged<'receipt'> =>
            entry.type === 'receipt' && entry.gate === 'canary' && within(entry.build),
        ),
    ),
    superseded: changed((record) => last(record, 'supersede') ?? within(record.until)),
    held: changed(
      (record) => !heldAfter(record, since?.ordinal ?? -Infinity) && heldAfter(record, build.ordinal),
    ),
    damaged,
  }
}
