import { constants, existsSync, readFileSync } from 'node:fs'
import { copyFile, mkdir } from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import { errorCode } from '@proofrun/results'

/** Leaves room for a number within the 255 bytes that file systems allow. */
const STEM_BYTES = 200

/** Linux desktops name the folder in the user's language, and record that in `user-dirs.dirs`. */
export function downloadsFolder(home: string = os.homedir(), env: NodeJS.ProcessEnv = process.env): string {
  const file = path.join(env.XDG_CONFIG_HOME || path.join(home, '.config'), 'user-dirs.dirs')
  const text = existsSync(file) ? readFileSync(file, 'utf8') : ''
  const [, inHome, folder] = /^\s*XDG_DOWNLOAD_DIR="(\$HOME)?(\/[^"]+)"/m.exec(text) ?? []
  return folder ? path.join(inHome ? home : '', folder) : path.join(home, 'Downloads')
}

/** The site chooses the name, so it may not leave the folder or hide the file. */
function partsOf(suggested: string): { stem: string; extension: string } {
  const name = suggested.replace(/[\p{Cc}/\\:*?"<>|]/gu, '_').replace(/^[.\s]+|[.\s]+$/g, '') || 'download'
  const extension = /(?:\.tar)?\.\w{1,16}$/.exec(name)?.[0] ?? ''
  const { read } = new TextEncoder().encodeInto(
    name.slice(0, name.length - extension.length),
    new Uint8Array(STEM_BYTES),
  )
  return { stem: name.slice(0, read), extension }
}

/** Copies a file into the folder as `name.ext`, or `name (1).ext` and so on where that is taken. */
export async function keepDownload(source: string, folder: string, suggested: string): Promise<string> {
  const { stem, extension } = partsOf(suggested)
  await mkdir(folder, { recursive: true })
  for (let number = 0; ; number++) {
    const file = path.join(folder, `${stem}${number > 0 ? ` (${number})` : ''}${extension}`)
    try {
      await copyFile(source, file, constants.COPYFILE_EXCL)
      return file
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error
    }
  }
}
