/**
 * Applies `old => new`, or several joined by `&&`, in turn. Plain text must occur exactly once, and a
 * `/pattern/` at least once, so that an edit cannot silently miss what it was meant for.
 */
export function applyEdits(html: string, edits: string): string {
  const edited = edits.split(' && ').reduce(applyEdit, html)
  if (edited === html) throw new Error(`The edit changes nothing: ${edits}`)
  return edited
}

function applyEdit(html: string, edit: string): string {
  const [, from, to = ''] = /^(.+?) =>(?: (.*))?$/.exec(edit) ?? []
  if (from === undefined) throw new Error(`An edit is written "old => new": ${edit}`)
  const source = /^\/(.+)\/$/.exec(from)?.[1]
  if (source !== undefined) {
    const pattern = new RegExp(source, 'gm')
    if (html.search(pattern) < 0) throw new Error(`Nothing matches ${from}`)
    return html.replace(pattern, to)
  }
  const parts = html.split(from)
  if (parts.length !== 2) throw new Error(`"${from}" occurs ${parts.length - 1} times, and must occur once.`)
  return parts.join(to)
}
