import path from 'node:path'
import type { StoredPage } from '@proofrun/ai'
import type { ReadTrees } from './browser.ts'
import type { CorpusPage } from './corpus.ts'

export const SHIPPED_FILE = path.join(import.meta.dirname, '../../../ai/src/eval/corpus.json')

/** What `proofrun pins eval` needs of the corpus, a page to a line. A tree cannot show looks. */
export async function shippedText(pages: CorpusPage[], read: ReadTrees): Promise<string> {
  const lines: string[] = []
  for (const { name, html, steers, claims } of pages) {
    const stored: StoredPage = { name, steers, claims: [], tree: (await read(html))!.page }
    for (const { claim, untrue, values, within } of claims.filter(({ looks }) => !looks)) {
      const scope = within === undefined ? undefined : (await read(html, within))!.scope
      stored.claims.push({ claim, untrue, values, scope })
    }
    lines.push(JSON.stringify(stored))
  }
  return `[\n${lines.join(',\n')}\n]\n`
}
