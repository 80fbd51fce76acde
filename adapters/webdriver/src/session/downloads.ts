import { createReadStream } from 'node:fs'
import { copyFile, mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { abortable, type Download } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Bidi } from './bidi.ts'
import { unsupported } from './errors.ts'

export interface DownloadStart {
  context: string
  navigation: string | null
  download?: string
  url: string
  suggestedFilename: string
}

type DownloadEnd = Omit<DownloadStart, 'suggestedFilename'> & { status: string; filepath?: string | null }

const keyOf = ({ download, context, navigation, url }: DownloadStart | DownloadEnd): string =>
  download ?? `${context} ${navigation ?? url}`

/** `closed` aborts with the download's context. */
export function downloadOf(
  bidi: Bidi,
  start: DownloadStart,
  isLocal: boolean,
  closed: AbortSignal,
): Download {
  let stop: () => void
  const end = new Promise<DownloadEnd>((resolve) => {
    stop = bidi.on('browsingContext.downloadEnd', (event: DownloadEnd) => {
      if (keyOf(event) === keyOf(start)) resolve(event)
    })
  })
  const ended = abortable(end, closed)
    .catch(() => undefined)
    .finally(() => stop())
  async function file(): Promise<string> {
    if (!isLocal) throw unsupported('reading a download, which is on the remote machine')
    const { filepath } = (await ended) ?? {}
    if (!filepath) throw new Fault('other', 'The download was canceled.')
    return filepath
  }
  return {
    url: () => start.url,
    suggestedFilename: () => start.suggestedFilename,
    path: file,
    async saveAs(target) {
      await mkdir(path.dirname(target), { recursive: true })
      await copyFile(await file(), target)
    },
    createReadStream: async () => createReadStream(await file()),
    failure: async () => ((await ended)?.status === 'complete' ? null : 'canceled'),
    cancel: () => Promise.reject(unsupported('download.cancel()')),
    delete: async () => rm(await file(), { force: true }),
  }
}
