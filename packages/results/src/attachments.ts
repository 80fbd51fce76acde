import { isArtifactPath } from './folder/artifacts.ts'
import type { AttemptResult } from './schema/result.ts'

/** A file of an attempt that is opened as it is, unlike the documents that `readDocument` reads. */
export interface Attachment {
  label: string
  path: string
  step?: number
}

const DOCUMENTS = new Set(['a11y', 'a11y-error', 'aria', 'console', 'network', 'output'])

export function isImagePath(path: string): boolean {
  return isArtifactPath(path) && /\.(png|jpe?g|gif|webp)$/.test(path)
}

/** The evidence of an attempt that is not a document: its screenshots and what the test attached. */
export function savedFilesOf({ evidence }: AttemptResult): Attachment[] {
  return evidence
    .filter(({ kind }) => !DOCUMENTS.has(kind))
    .toSorted((a, b) => Number(b.kind === 'screenshot') - Number(a.kind === 'screenshot'))
    .map(({ kind, name, path, step }) => ({ label: name ?? kind, path, step }))
}

/** An attempt's images, attached files and recordings, each once. The most useful is first: some CI systems show only one. */
export function attachmentsOf(attempt: AttemptResult): Attachment[] {
  const compared = (attempt.screenshots ?? [])
    .filter(({ status }) => status !== 'matched')
    .flatMap((screenshot) =>
      (['diff', 'actual', 'expected'] as const).flatMap((role) => {
        const path = screenshot[role]
        return path ? [{ label: `${role} of ${screenshot.name}`, path, step: screenshot.step }] : []
      }),
    )
  const judged = (attempt.evaluations ?? []).flatMap(({ checkId, step, evidence }) =>
    evidence
      .filter(({ path }) => isImagePath(path))
      .map(({ id, path }) => ({ label: `evidence ${id} of ${checkId}`, path, step })),
  )
  const recorded = (attempt.recordings ?? []).map(({ kind, path }) => ({ label: kind, path }))
  return [...compared, ...savedFilesOf(attempt), ...judged, ...recorded].filter(
    ({ path }, index, all) => isArtifactPath(path) && all.findIndex((each) => each.path === path) === index,
  )
}
