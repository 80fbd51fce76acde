// A process of its own that answers for one driver program or one remote session. Its channel to the worker
// closes however that ends, SIGKILL included, and then it leaves no process, folder or session behind.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'

export interface Charge {
  program?: { file: string; args: string[]; env: NodeJS.ProcessEnv; folder: string }
  session?: { url: string; headers: Record<string, string> }
}

const GRACE_MS = 1000
/** A killed browser may still be writing to the folder that is about to be removed. */
const DYING_MS = 100
const REMOVE_TRIES = 20
const DELETE_LIMIT_MS = 15_000
const isWindows = process.platform === 'win32'
let charge: Charge = {}
let pid: number | undefined
let exited: Promise<unknown> | undefined
let isStopping = false

function signalGroup(signal: NodeJS.Signals): boolean {
  try {
    return process.kill(-pid!, signal)
  } catch {
    return false
  }
}

async function endProgram(): Promise<void> {
  if (isWindows) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  signalGroup('SIGTERM')
  // Not for the whole group: where nothing reaps orphans, as in many containers, it never empties.
  await Promise.race([exited, delay(GRACE_MS)])
  if (signalGroup('SIGKILL')) await delay(DYING_MS)
}

/** The worker removes its downloads meanwhile. Node 24's `rmSync` then gives up, and reports no error. */
async function remove(folder: string): Promise<void> {
  for (let tries = 0; tries < REMOVE_TRIES && existsSync(folder); tries++) {
    if (tries > 0) await delay(DYING_MS)
    try {
      rmSync(folder, { recursive: true, force: true })
    } catch {
      // Still in use.
    }
  }
}

async function stop(): Promise<void> {
  if (isStopping) return
  isStopping = true
  const { program, session } = charge
  if (session) {
    const signal = AbortSignal.timeout(DELETE_LIMIT_MS)
    await fetch(session.url, { method: 'DELETE', headers: session.headers, signal }).catch(() => {})
  }
  if (pid !== undefined) await endProgram()
  if (program) await remove(program.folder)
  process.exit()
}

function start({ file, args, env }: NonNullable<Charge['program']>): void {
  const child = spawn(file, args, { env, detached: !isWindows, stdio: ['ignore', 'inherit', 'inherit'] })
  const end = (ending: string): void => {
    if (process.connected) process.send!(ending, () => void stop())
    else void stop()
  }
  pid = child.pid
  exited = new Promise((resolve) => child.once('exit', resolve))
  child.on('error', (error) => end(`could not be started: ${error.message}`))
  child.on('exit', (code, signal) => end(signal ? `was ended by ${signal}` : `exited with code ${code}`))
}

process.on('message', (message: Charge | 'stop') => {
  if (message === 'stop') return void stop()
  charge = message
  if (charge.program) start(charge.program)
})
for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP']) process.on(event, () => void stop())
