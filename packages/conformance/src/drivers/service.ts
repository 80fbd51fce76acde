import { execFileSync } from 'node:child_process'
import { vi } from 'vitest'
import { start, type StartOptions } from '../harness/index.ts'

export interface Service {
  url: string
  /** The `value` of its answer to a GET. */
  ask<Value>(this: void, path: string): Promise<Value>
  /** Ends it, and all that it started. */
  stop(this: void): Promise<void>
}

export const PATIENCE = { timeout: 120_000, interval: 250 }

export const pathOf = (program: string): string =>
  execFileSync('which', [program], { encoding: 'utf8' }).trim()

/** Starts a WebDriver server, and waits until it answers. */
export async function startService(
  program: string,
  args: string[],
  { port, ...options }: StartOptions & { port: number },
): Promise<Service> {
  const { child, ended, output } = start(program, args, options)
  const url = `http://127.0.0.1:${port}`
  const ask = async <Value>(path: string): Promise<Value> =>
    ((await (await fetch(url + path)).json()) as { value: Value }).value
  const stop = async (): Promise<void> => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
    await ended
  }
  try {
    await vi.waitFor(async () => child.exitCode ?? ask('/status'), PATIENCE)
    await ask('/status')
  } catch (error) {
    await stop()
    throw new Error(`${program} did not start:\n${output()}`, { cause: error })
  }
  return { url, ask, stop }
}
