import { access } from 'node:fs/promises'
import path from 'node:path'
import type { FileChooser, FilePayload } from '@proofrun/core'
import type { FileDialog } from '../session/bidi-pages.ts'
import type { Bidi } from '../session/bidi.ts'
import { unsupported } from '../session/errors.ts'

/** Runs in the page. */
function giveFiles(input: HTMLInputElement, json: string): void {
  const transfer = new DataTransfer()
  for (const [name, type, base64] of JSON.parse(json) as [string, string, string][])
    transfer.items.add(
      new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name, { type }),
    )
  input.files = transfer.files
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }))
}

export function fileChooserOf(
  bidi: Bidi,
  { context, element, multiple }: FileDialog,
  isLocal: boolean,
): FileChooser {
  return {
    isMultiple: () => multiple,
    async setFiles(given) {
      if (!element) throw unsupported('a file chooser that belongs to no <input>')
      const input = { sharedId: element.sharedId }
      const all = [given].flat()
      const files = all.flatMap((each) => (typeof each === 'string' ? path.resolve(each) : []))
      if (files.length > 0) {
        if (!isLocal) throw unsupported('giving a path to a remote browser')
        await Promise.all(files.map((file) => access(file)))
        await bidi.send('input.setFiles', { context, element: input, files })
        return
      }
      const payloads = (all as FilePayload[]).map((each) => [
        each.name,
        each.mimeType,
        each.buffer.toString('base64'),
      ])
      await bidi.send('script.callFunction', {
        functionDeclaration: String(giveFiles),
        arguments: [input, { type: 'string', value: JSON.stringify(payloads) }],
        target: { context },
        awaitPromise: false,
      })
    },
  }
}
