import { existsSync } from 'node:fs'
import path from 'node:path'
import { Locks } from '@proofrun/core'
import { readJson, sha256, writeAtomically } from '@proofrun/results'
import type { JudgeRequest } from '../types.ts'
import type { Reply } from './asker.ts'

function keyOf({ criteria, evidence }: JudgeRequest): string {
  const contents = evidence.map(({ kind, text, image }) => [kind, image ? sha256(image) : text])
  return sha256(JSON.stringify([criteria.map(({ id, requirement }) => [id, requirement]), contents]))
}

function jsonOf({ answer, flaw }: Reply): string {
  try {
    return JSON.stringify({ answer, flaw })
  } catch {
    return JSON.stringify({ flaw: 'it is not JSON.' })
  }
}

/**
 * What a judge replied to any worker of one run. Asking again until it says yes would prove nothing, so
 * even an unusable reply is final. A question that got no reply at all may be put again.
 */
export class Replies {
  readonly #tempDir: string

  constructor(tempDir: string) {
    this.#tempDir = tempDir
  }

  /** A reply that was given before comes back with no tokens, since none were spent. */
  obtain(question: JudgeRequest, ask: () => Promise<Reply>): Promise<Reply> {
    const name = `reply-${keyOf(question)}`
    const file = path.join(this.#tempDir, name)
    return new Locks(this.#tempDir).hold(name, { signal: question.signal }, async () => {
      const fresh = existsSync(file) ? undefined : await ask()
      if (fresh) writeAtomically(file, jsonOf(fresh))
      const { inputTokens = 0, outputTokens = 0 } = fresh ?? {}
      return { ...(readJson(file) as Partial<Reply>), inputTokens, outputTokens }
    })
  }
}
