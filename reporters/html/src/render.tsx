import { mapText, printable, type Run } from '@proofrun/results'
import { renderToString } from 'preact-render-to-string'
import { Page } from './components/page.tsx'
import { SCRIPT } from './script.ts'
import { embeddingSourceOf, type Source, sourceOf } from './source.ts'
import { STYLES } from './styles/index.ts'

function pageOf(run: Run, source: Source, alone: boolean): string {
  const page = <Page result={mapText(run.result, printable)} source={source} alone={alone} />
  return `<!doctype html>\n${renderToString(page)}\n`
}

/** The report's files by name. The styles are a file of their own because Jenkins blocks inline ones. */
export function renderReport(run: Run, runName: string): Record<string, string> {
  return {
    'report.css': STYLES,
    'report.js': SCRIPT,
    'report.html': pageOf(run, sourceOf(run, runName), false),
  }
}

export function renderSingleFile(
  run: Run,
  runName: string,
  limit: number,
): { page: string; leftOut: number } {
  const source = embeddingSourceOf(run, runName, limit)
  const page = pageOf(run, source, true)
  return { page, leftOut: source.leftOut.size }
}
