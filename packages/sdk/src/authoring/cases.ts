import { type CaseSummary, describeCases, writeCase } from '@proofrun/profiles'
import { usageError } from '@proofrun/results'
import { linkOnTheWay } from './place.ts'

/** The project's cases. With an `id`, that one, with its text. */
export async function listCases(root: string, id?: string): Promise<{ cases: CaseSummary[] }> {
  return { cases: await describeCases(root, id) }
}

/**
 * Writes a new case document. `id` may have groups before it: `checkout/guest-order`. It throws a usage error,
 * and writes nothing, when the id is taken or `cases check` would have a finding.
 */
export async function addCase(
  root: string,
  { id, text }: { id: string; text: string },
): Promise<{ id: string; file: string }> {
  const link = linkOnTheWay(root, ['cases', ...id.split('/').slice(0, -1)])
  if (link) throw usageError(`${link} is a symbolic link, and no case is written through one.`)
  return writeCase(root, id, text)
}
