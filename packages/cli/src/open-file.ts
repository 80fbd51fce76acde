import { spawn } from 'node:child_process'
import { once } from 'node:events'

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' }

/** Hands a file to the desktop, with no shell. Rejects when the system has no program for that. */
export async function openFile(absolutePath: string): Promise<void> {
  const opener = spawn(OPENERS[process.platform] ?? 'xdg-open', [absolutePath], {
    detached: true,
    stdio: 'ignore',
  })
  await once(opener, 'spawn')
  opener.unref()
}
