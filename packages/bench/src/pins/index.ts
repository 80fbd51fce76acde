import { writeFileSync } from 'node:fs'
import { withBrowser } from './browser.ts'
import { readCorpus } from './corpus.ts'
import { measure } from './measure.ts'
import { reportOf } from './report.ts'
import { SHIPPED_FILE, shippedText } from './shipped.ts'

/** How well pins do on the corpus. `--write` stores its trees for `proofrun pins eval` instead. */
export async function run(args: string[]): Promise<void> {
  const pages = readCorpus()
  if (args.length === 0) {
    console.log(reportOf(await withBrowser((read) => measure(pages, read))))
  } else if (args.join(' ') === '--write') {
    writeFileSync(SHIPPED_FILE, await withBrowser((read) => shippedText(pages, read)))
  } else {
    console.error('The pins benchmark takes no argument but --write.')
    process.exitCode = 2
  }
}
