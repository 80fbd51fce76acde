import { once } from 'node:events'
import { existsSync, mkdtempSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { Deadline, sleep } from '@proofrun/core'
import { formatDuration, ProofrunError } from '@proofrun/results'
import { guard, type Guarded } from './guarded.ts'

const START_LIMIT_MS = 60_000
const POLL_MS = 25

/** npm puts these first on the PATH, and webdriverio brings a `geckodriver` there that is only a downloader. */
const PACKAGE_BINS = /node_modules[\\/]\.bin[\\/]?$/

export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((at) => at && !PACKAGE_BINS.test(at))
  const suffix = process.platform === 'win32' ? '.exe' : ''
  return names
    .flatMap((name) => (path.isAbsolute(name) ? name : folders.map((at) => path.join(at, name + suffix))))
    .find((file) => existsSync(file))
}

export function requireProgram(name: string, advice: string): string {
  const file = findProgram([name])
  if (file) return file
  throw new ProofrunError('setup_failed', `${name} was not found on the PATH.\nInstall it with: ${advice}`)
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** The name is short, because Chromium puts a socket inside and a socket's path has a limit. */
export const newFolder = (): string => mkdtempSync(path.join(os.tmpdir(), 'proofrun-'))

export interface Launch {
  file: string
  args: string[]
  env?: NodeJS.ProcessEnv
  /** Its temporary folder, which goes when it does. */
  folder: string
  isReady(program: Guarded): boolean | Promise<boolean>
}

export async function startProgram({ file, args, env, folder, ...launch }: Launch): Promise<Guarded> {
  const temporary = { TMPDIR: folder, TMP: folder, TEMP: folder }
  const program = guard({ program: { file, args, folder, env: { ...process.env, ...temporary, ...env } } })
  const deadline = new Deadline(START_LIMIT_MS)
  let ending: string | void = undefined
  while (!ending && deadline.remainingMs > 0) {
    if (await launch.isReady(program)) return program
    ending = await Promise.race([program.ended, sleep(POLL_MS)])
  }
  await program.stop()
  const what = ending || `was not ready within ${formatDuration(START_LIMIT_MS)}`
  throw new ProofrunError('setup_failed', `${file} ${what}.\n${program.output()}`.trim())
}
