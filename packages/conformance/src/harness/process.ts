import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { stripVTControlCharacters } from 'node:util'

export interface Ended {
  /** As a shell reports it: 128 plus the number for a signal. */
  exitCode: number
  stdout: string
  /** Both streams, in the order they came. */
  output: string
}

export interface Started<End = Ended> {
  /** It leads a process group of its own. */
  child: ChildProcess & { pid: number }
  /** What it has printed so far. */
  output(this: void): string
  ended: Promise<End>
}

export interface StartOptions {
  cwd: string
  env?: Record<string, string | undefined>
}

/** What the runner of this suite, npm or a CI service set, and which would change the runner under test. */
const AMBIENT =
  /^(?:VITEST|JEST_|PROOFRUN_|GITHUB_|npm_|CI$|TEST$|MODE$|NODE_ENV$|NODE_PATH$|FORCE_COLOR$|AI_AGENT$)/

export function start(program: string, args: string[], { cwd, env }: StartOptions): Started {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !AMBIENT.test(name) || name === 'PROOFRUN_BROWSER_PATH',
  )
  const child = spawn(program, args, {
    cwd,
    detached: true,
    env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env },
  })
  let [stdout, output] = ['', '']
  child.stdout.setEncoding('utf8').on('data', (text: string) => (stdout += text))
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output += text))
  const ended = once(child, 'close').then(([code, signal]) => ({
    exitCode: (code as number | null) ?? 128 + constants.signals[signal as NodeJS.Signals],
    stdout,
    output: stripVTControlCharacters(output),
  }))
  return { child: child as Started['child'], output: () => stripVTControlCharacters(output), ended }
}
