import { plural, printable, truncate } from '@proofrun/results'
import type { Finding } from './findings.ts'

/** GitHub shows so many of each level for one step, and drops the rest without a word. */
const SHOWN = 10
const MESSAGE_LIMIT = 4000

const data = (text: string): string => printable(text).replace(/[%\r\n]/g, encodeURIComponent)
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent)

function command(
  level: string,
  properties: Record<string, string | number | undefined>,
  message: string,
): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined)
  return `::${level} ${given.map(([name, value]) => `${name}=${property(String(value))}`).join(',')}::${data(message)}`
}

/** One workflow command for each finding. `locate` gives a project file's path in the repository. */
export function annotationsOf(findings: Finding[], locate: (file: string) => string): string[] {
  const shown = ['error', 'warning'].flatMap((level) =>
    findings.filter((each) => each.level === level).slice(0, SHOWN),
  )
  const lines = shown.map(({ level, title, failure: { location, message }, file = location?.file }) =>
    command(
      level,
      {
        file: file && locate(location?.file ?? file),
        line: location?.line,
        col: location?.column,
        title: truncate(title, 200),
      },
      truncate(message, MESSAGE_LIMIT),
    ),
  )
  const rest = findings.length - shown.length
  const note = command(
    'notice',
    { title: 'Proofrun' },
    `The job summary and the report have ${plural(rest, 'more finding')}.`,
  )
  return rest > 0 ? [...lines, note] : lines
}
