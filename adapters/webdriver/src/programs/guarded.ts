import { fork } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { Charge } from './guard.ts'

const OUTPUT_LIMIT = 2000

export interface Guarded {
  /** Resolves, with the way it ended, as soon as the program has. */
  ended: Promise<string>
  /** The last of what the program printed. */
  output(): string
  stop(): Promise<void>
}

/** Hands a program or a remote session to a process that outlives this one for long enough to end it. */
export function guard(charge: Charge): Guarded {
  const child = fork(fileURLToPath(new URL('driver-guard.mjs', import.meta.url)), {
    // Out of reach of Ctrl+C, after which clean-up still needs the browser.
    detached: true,
    execArgv: [],
    env: { ...process.env, NODE_OPTIONS: '' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })
  let output = ''
  const streams = [child.stdout!, child.stderr!]
  for (const stream of streams)
    stream.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(-OUTPUT_LIMIT)))
  const gone = new Promise<string>((resolve) => {
    child.on('exit', () => resolve('was stopped')).on('error', (error) => resolve(error.message))
  })
  child.send(charge, () => {})
  return {
    ended: Promise.race([gone, new Promise<string>((resolve) => child.once('message', resolve))]),
    output: () => output,
    async stop() {
      if (child.connected) child.send('stop', () => {})
      await gone
      for (const stream of streams) stream.destroy()
    },
  }
}
