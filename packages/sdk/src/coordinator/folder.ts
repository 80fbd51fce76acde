import { mkdtempSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {
  createRunFolder,
  isProofrunError,
  linkLatest,
  messageOf,
  ProofrunError,
  runFolder,
  timestampId,
} from '@proofrun/results'

interface Claim {
  runId: string
  dir: string
  /** Why the run did not get the folder it asked for. */
  mistake?: unknown
}

/** Always gives a folder: even a run that is refused has a result, for reporters and CI to read. */
export function claimFolder(outputDir: string, wanted: string | undefined, env = 'none'): Claim {
  const claim = (parent: string, id: string | undefined): Claim => {
    const runId = createRunFolder(parent, id ?? timestampId(Date.now(), env), { exact: id !== undefined })
    linkLatest(parent, runId)
    return { runId, dir: runFolder(parent, runId) }
  }
  try {
    return claim(outputDir, wanted)
  } catch (error) {
    if (isProofrunError(error)) return { ...claimFolder(outputDir, undefined, env), mistake: error }
    const message = `The run cannot be written to ${outputDir}: ${messageOf(error)}. Make that folder writable, or set outputDir.`
    return {
      ...claim(mkdtempSync(path.join(os.tmpdir(), 'proofrun-runs-')), wanted),
      mistake: new ProofrunError('reporting_failed', message),
    }
  }
}
