import { mapText, printable, type Run } from '@proofrun/results'
import { renderToString } from 'preact-render-to-string'
import { Report } from './components/report.tsx'
import { sourceOf } from './source.ts'
import { STYLES } from './styles.ts'

/** The report's files by name. The styles are a file of their own because Jenkins blocks inline ones. */
export function renderReport(run: Run): Record<'report.css' | 'report.html', string> {
  const page = <Report result={mapText(run.result, printable)} source={sourceOf(run)} />
  return { 'report.css': STYLES, 'report.html': `<!doctype html>\n${renderToString(page)}\n` }
}
