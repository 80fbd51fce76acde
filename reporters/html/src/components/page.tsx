import { formatCounts, type Result } from '@proofrun/results'
import type { VNode } from 'preact'
import { SCRIPT } from '../script.ts'
import type { Source } from '../source.ts'
import { STYLES } from '../styles/index.ts'
import { HEADLINES } from '../verdict.ts'
import { Report } from './report.tsx'

interface Props {
  result: Result
  source: Source
  /** Whether the page holds its own styles and script. Neither has any text of the run. */
  alone: boolean
}

export function Page({ result, source, alone }: Props): VNode {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${HEADLINES[result.status]}: ${formatCounts(result.counts)} · Proofrun`}</title>
        {alone ? (
          <style dangerouslySetInnerHTML={{ __html: STYLES }} />
        ) : (
          <link rel="stylesheet" href="report.css" />
        )}
      </head>
      <body>
        <Report result={result} source={source} />
        <footer class="muted small">
          Proofrun {result.proofrunVersion}
          {alone
            ? ' · Videos, traces and attachments are in the run folder.'
            : [' · ', <a href="result.json">result.json</a>]}
        </footer>
        {alone ? <script dangerouslySetInnerHTML={{ __html: SCRIPT }} /> : <script src="report.js" />}
      </body>
    </html>
  )
}
