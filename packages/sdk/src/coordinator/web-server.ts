import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { Deadline, type Secrets, sleep } from '@proofrun/core'
import { errorCode, formatDuration, ProofrunError } from '@proofrun/results'
import type { ResolvedConfig } from '../project/config-schema.ts'
import { DIST } from '../wiring/index.ts'
import { adviceOnSilence } from './web-server-advice.ts'

const POLL_MS = 25
const ANSWER_LIMIT_MS = 5000
const KEPT_OUTPUT = 64_000
const SHOWN_LINES = 15

type Settings = ResolvedConfig['webServer'][number]

interface Surroundings {
  root: string
  secrets: Secrets
  signal: AbortSignal
  /** Told the way to stop the server, as soon as there is one. */
  onStarted(this: void, stop: () => Promise<unknown>): void
  /** Told when a server that was ready dies. */
  onLost(this: void, error: ProofrunError): void
}

/** The status, or why there was none. Only readiness is asked, so a self-signed certificate is fine. */
function ask(url: string, limitMs: number): Promise<number | string> {
  return new Promise((resolve) => {
    const options = {
      agent: false,
      rejectUnauthorized: false,
      signal: AbortSignal.timeout(Math.ceil(limitMs)),
    }
    const request = (url.startsWith('https') ? https : http).get(url, options, (response) => {
      resolve(response.statusCode!)
      response.destroy()
    })
    request.on('error', (error) =>
      resolve(error.name === 'AbortError' ? 'no answer' : (errorCode(error) ?? error.message)),
    )
  })
}

const isReady = (answer: number | string): boolean => typeof answer === 'number' && answer < 404

/** Starts one of the config's servers, and resolves once it answers. */
export async function startWebServer(
  settings: Settings,
  { root, secrets, signal, onStarted, onLost }: Surroundings,
): Promise<void> {
  const { command, url, timeout } = settings
  const cwd = path.resolve(root, settings.cwd)
  if (isReady(await ask(url, ANSWER_LIMIT_MS))) {
    if (settings.reuseExistingServer) return
    throw new ProofrunError(
      'setup_failed',
      `Something already answers at ${url}, so the tests might not reach "${command}". Stop it, or set webServer.reuseExistingServer: true.`,
    )
  }
  if (!existsSync(cwd)) throw new ProofrunError('usage', `webServer.cwd is ${cwd}, which does not exist.`)
  signal.throwIfAborted()

  const env = { ...process.env, ...settings.env }
  const supervisor = fork(path.join(DIST, 'supervisor.mjs'), [command], {
    cwd,
    env,
    execArgv: [],
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })
  const gone = once(supervisor, 'exit').catch(() => {})
  let output = ''
  let ending: string | undefined
  let phase: 'starting' | 'ready' | 'stopping' = 'starting'
  const shown = (): string => secrets.mask(stripVTControlCharacters(output))
  const failure = (what: string, advice: string): ProofrunError => {
    const lines = shown().trim().split('\n').slice(-SHOWN_LINES)
    const said = output.trim()
      ? `\nIts last output:\n${lines.map((line) => `  ${line.slice(0, 500)}`).join('\n')}`
      : ''
    return new ProofrunError('setup_failed', `The web server "${command}" ${what}. ${advice}${said}`)
  }
  for (const stream of [supervisor.stdout!, supervisor.stderr!]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)))
  }
  supervisor.on('message', (message: string) => {
    ending = message
    if (phase === 'ready')
      onLost(failure(`${message} during the run`, 'Tests that ran after that prove nothing.'))
  })
  onStarted(async () => {
    phase = 'stopping'
    if (supervisor.connected) supervisor.send('stop', () => {})
    await gone
    supervisor.stdout!.destroy()
    supervisor.stderr!.destroy()
  })

  const deadline = new Deadline(timeout)
  for (;;) {
    const answer = await ask(url, Math.min(ANSWER_LIMIT_MS, deadline.remainingMs + POLL_MS))
    if (isReady(answer)) break
    await sleep(POLL_MS, signal)
    if (ending) throw failure(`${ending} before ${url} answered`, 'Check webServer.command.')
    if (deadline.remainingMs > 0) continue
    const last = typeof answer === 'number' ? `status ${answer}` : answer
    throw failure(
      `did not answer at ${url} within ${formatDuration(timeout)} (${last})`,
      adviceOnSilence(url, answer, shown()),
    )
  }
  phase = 'ready'
}
