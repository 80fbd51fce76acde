import { existsSync } from 'node:fs'
import path from 'node:path'
import {
  type AttemptResult,
  type DocumentKind,
  type EvidenceDocument,
  isArtifactPath,
  mapText,
  printable,
  readArtifact,
  readDocument,
  type Run,
} from '@proofrun/results'

/** Where the components get the evidence that a result only names. */
export interface Source {
  /** What names the run in a command. */
  runName: string
  document<Kind extends DocumentKind>(attempt: AttemptResult, kind: Kind): EvidenceDocument<Kind>
  text(path: string): string | undefined
  /** The address of a file, if the page can link to it. */
  link(path: string): string | undefined
  image(path: string): { url: string } | { absent: string }
}

const GONE = { absent: 'not in the run folder' }

/** One damaged file reads as unavailable, so that it does not cost the whole report. */
export function sourceOf(run: Run, runName: string): Source {
  // A result may come from anywhere, so only a path inside the run folder becomes a link.
  const link = (name: string): string | undefined =>
    isArtifactPath(name) && existsSync(path.join(run.dir, name)) ? name : undefined
  return {
    runName: printable(runName),
    link,
    image: (name) => (link(name) ? { url: name } : GONE),
    text: (name) => mapText(bytesOf(run, name)?.toString(), printable),
    document(attempt, kind) {
      try {
        return mapText(readDocument(run, attempt, kind), printable)
      } catch {
        return { kind, absent: 'unavailable' }
      }
    },
  }
}

/** A source for a page that travels alone. Images go in, in the page's order, while `limit` bytes last. */
export function embeddingSourceOf(
  run: Run,
  runName: string,
  limit: number,
): Source & { leftOut: Set<string> } {
  const leftOut = new Set<string>()
  let room = limit
  return {
    ...sourceOf(run, runName),
    leftOut,
    link: () => undefined,
    image(name) {
      const bytes = bytesOf(run, name)
      if (!bytes) return GONE
      const size = Math.ceil(bytes.length / 3) * 4
      if (size > room) {
        leftOut.add(name)
        return { absent: "left out, over this file's size limit" }
      }
      room -= size
      const type = path.extname(name).slice(1).replace('jpg', 'jpeg')
      return { url: `data:image/${type};base64,${bytes.toString('base64')}` }
    },
  }
}

function bytesOf(run: Run, name: string): Buffer | undefined {
  try {
    return readArtifact(run.dir, name)
  } catch {
    return undefined
  }
}
