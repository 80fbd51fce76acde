import {
  type AttemptResult,
  type DocumentKind,
  type EvidenceDocument,
  mapText,
  printable,
  readArtifact,
  readDocument,
  type Run,
} from '@proofrun/results'

/** Where the components get the evidence that a result only names. */
export interface Source {
  document<Kind extends DocumentKind>(attempt: AttemptResult, kind: Kind): EvidenceDocument<Kind>
  text(path: string): string | undefined
}

/** One damaged file reads as unavailable, so that it does not cost the whole report. */
export function sourceOf(run: Run): Source {
  return {
    document(attempt, kind) {
      try {
        return mapText(readDocument(run, attempt, kind), printable)
      } catch {
        return { kind, absent: 'unavailable' }
      }
    },
    text(path) {
      try {
        return mapText(readArtifact(run.dir, path)?.toString(), printable)
      } catch {
        return undefined
      }
    },
  }
}
