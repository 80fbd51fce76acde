import { messageOf } from '@proofrun/results'
import { findBuild, orderBuilds } from '../builds.ts'
import { standingOf } from '../standing.ts'
import type { Build, Knowledge, KnowledgeRecord, Logged } from '../types.ts'
import { type Filed, isJournalDamaged, readStored, type Stored } from './read.ts'
import type { RecordFile } from './record-file.ts'

/** Reads the project's knowledge. It never throws: what cannot be read is listed in `damaged`. */
export function loadKnowledge(root: string): Knowledge {
  return foldStored(readStored(root))
}

const compare = (a = '', b = ''): number => (a < b ? -1 : Number(a > b))

/** The result depends on what the files say, never on the order in which they were written or merged. */
export function foldStored(stored: Stored): Knowledge {
  const damaged = [...stored.damaged]
  const journalDamaged = isJournalDamaged(damaged)
  const builds = orderBuilds([
    ...stored.journal.flatMap(({ build }) => build ?? []),
    ...stored.records.flatMap(({ learned }) => learned?.build ?? []),
  ])
  const byTag = new Map(builds.map((build) => [build.tag, build]))
  const { histories, forgotten, operations } = foldJournal(stored.journal, byTag)

  const twins = new Map<string, Filed<RecordFile>[]>()
  const inOrder = stored.records.toSorted(
    (a, b) => compare(a.learned?.at, b.learned?.at) || compare(a.file, b.file),
  )
  for (const each of inOrder) {
    // A copy that was learned on another branch before the record was forgotten.
    if (each.learned && each.learned.at <= (forgotten.get(each.id) ?? '')) continue
    const others = twins.get(each.id)
    if (!others) twins.set(each.id, [each])
    else if (each.learned && others[0]!.learned) others.push(each)
    else damaged.push({ file: each.file, problem: `Its id "${each.id}" is also that of ${others[0]!.file}.` })
  }

  const records: KnowledgeRecord[] = []
  for (const [id, files] of twins) {
    const { file, kind, product, screen, title, text, lesson, source, learned, ...range } = files[0]!
    const history = histories.get(id) ?? []
    const taught = files.flatMap((each) =>
      each.learned ? { ...each.learned, build: byTag.get(each.learned.build.tag)! } : [],
    )
    try {
      const from = range.from
        ? findBuild(builds, range.from)
        : orderBuilds(taught.map(({ build }) => build))[0]
      const until = range.until ? findBuild(builds, range.until) : undefined
      const status = files.find((each) => each.status)?.status
      const standing = standingOf({ kind, learned, status, from, until }, history, journalDamaged)
      const names = files.map((each) => each.file)
      records.push({
        id,
        kind,
        product,
        screen,
        title,
        text,
        lesson,
        ...standing,
        learned: taught,
        source,
        files: names,
        history,
      })
    } catch (error) {
      damaged.push({ file, problem: messageOf(error) })
    }
  }
  return {
    records: records.toSorted((a, b) => compare(a.id, b.id)),
    builds,
    changedAt: [...stored.journal.map(({ at }) => at), inOrder.at(-1)?.learned?.at]
      .toSorted(compare)
      .findLast(Boolean),
    operations,
    damaged: damaged.toSorted((a, b) => compare(a.file, b.file)),
  }
}

function foldJournal(journal: Stored['journal'], builds: Map<string, Build>) {
  const histories = new Map<string, Logged[]>()
  const forgotten = new Map<string, string>()
  const operations = new Map<string, Knowledge['operations'][number]>()
  const inOrder = journal.toSorted((a, b) => compare(a.at, b.at) || compare(a.file, b.file))
  for (const { at, run, build, operation, entries } of inOrder) {
    if (operation) {
      const key = JSON.stringify([operation.id, operation.request])
      if (operations.has(key)) continue
      operations.set(key, { ...operation, entries })
    }
    for (const entry of entries) {
      if (entry.type === 'forget') {
        forgotten.set(entry.record, at)
        histories.delete(entry.record)
        continue
      }
      const history = histories.get(entry.record) ?? []
      history.push({ ...entry, at, run, build: build && builds.get(build.tag) })
      histories.set(entry.record, history)
    }
  }
  return { histories, forgotten, operations: [...operations.values()] }
}
