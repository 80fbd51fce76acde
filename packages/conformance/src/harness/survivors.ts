import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

/** Processes are found through /proc. */
export const CAN_SEE_PROCESSES = process.platform === 'linux'

export interface Seen {
  pid: number
  parent: number
  command: string
}

/** The live processes that work in a folder. Runners, workers, servers and browsers all inherit it. */
export function processesIn(folder: string): Seen[] {
  return readdirSync('/proc').flatMap((name) => {
    try {
      if (!/^\d+$/.test(name) || readlinkSync(`/proc/${name}/cwd`) !== folder) return []
      const parent = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${name}/status`, 'utf8'))![1])
      return {
        pid: Number(name),
        parent,
        command: readFileSync(`/proc/${name}/cmdline`, 'utf8').replaceAll('\0', ' '),
      }
    } catch {
      return []
    }
  })
}

/** The commands of those that are still there after a fair wait. It ends them, for the sake of later tests. */
export async function survivorsIn(folder: string): Promise<string[]> {
  for (let tries = 0; tries < 200 && processesIn(folder).length > 0; tries++) await sleep(50)
  const left = processesIn(folder)
  for (const { pid } of left) signal(pid, 'SIGKILL')
  return left.map(({ command }) => command.slice(0, 200))
}

/** Whether the process, or the group for a negative id, was still there to get it. */
export function signal(pid: number, name: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, name)
  } catch {
    return false
  }
}

export async function until(what: string, holds: () => unknown): Promise<void> {
  for (const end = Date.now() + 90_000; !holds(); await sleep(20)) {
    if (Date.now() > end) throw new Error(`Waited in vain for ${what}.`)
  }
}
