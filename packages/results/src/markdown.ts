import { printable } from './text.ts'

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  return '`'.repeat(Math.max(least, longest + 1))
}

/** Text on one line of Markdown. Only a code span keeps out links, mentions and emoji as well as markup. */
export function codeSpan(text: string): string {
  const line = printable(text).replace(/\s+/g, ' ').trim()
  const fence = fenceFor(line, 1)
  return line && (fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence)
}

export function codeBlock(text: string): string {
  const content = printable(text)
  const fence = fenceFor(content, 3)
  return `${fence}text\n${content}\n${fence}`
}
