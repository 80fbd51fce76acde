import { isUtf8 } from 'node:buffer'
import { mkdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { types } from 'node:util'
import { usageError } from '@proofrun/results'
import { now } from '../timers.ts'
import { type Attempt, SkipSignal } from './attempt.ts'
import { currentScope, findScope } from './scope.ts'

const ATTACHMENT_LIMIT = 100 * 1024 * 1024
const EXTENSIONS: Record<string, string> = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'application/json': 'json',
  'application/pdf': 'pdf',
  'text/html': 'html',
  'text/csv': 'csv',
}

type Modifier = (condition?: unknown, reason?: string) => void

/** Facts about the running test, and ways to change it. Also every test's second argument. */
export interface TestInfo {
  readonly testId: string
  readonly title: string
  /** The file, the groups, then the title. */
  readonly titlePath: string[]
  readonly file: string
  readonly line: number
  readonly column: number
  readonly tags: string[]
  /** 0 on the first attempt. */
  readonly retry: number
  /** `name` is the profile's id. */
  readonly project: { name: string }
  /** The worker's process id: distinct among workers that run at the same time. */
  readonly workerIndex: number
  /** From 0 to one less than the number of workers. */
  readonly parallelIndex: number
  readonly timeout: number
  readonly duration: number
  /** The outcome so far. */
  readonly status: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted'
  readonly expectedStatus: 'passed' | 'failed' | 'skipped'
  readonly errors: { message: string }[]
  readonly error: { message: string } | undefined
  /** Push to add one to the result. */
  readonly annotations: { type: string; description?: string }[]
  /** A folder of this attempt's own, inside the run folder. */
  readonly outputDir: string
  outputPath(...segments: string[]): string
  /** Keeps a file or some content with the test's evidence. Text is masked. */
  attach(
    name: string,
    content: { body?: string | Uint8Array; path?: string; contentType?: string },
  ): Promise<void>
  skip: Modifier
  fixme: Modifier
  fail: Modifier
  /** Triples the timeout. */
  slow: Modifier
  setTimeout(ms: number): void
}

/** A modifier applies when it is called with no arguments or with a true condition. */
function modifier(type: string, attempt: Attempt, apply: (reason: string | undefined) => void): Modifier {
  return (...args) => {
    if (typeof args[0] === 'function' || types.isPromise(args[0]))
      throw usageError(
        `In a test, test.${type} takes a true or false condition. A function or a promise would always be true.`,
      )
    if (args.length > 0 && !args[0]) return
    attempt.annotations.push({ type, ...(args[1] !== undefined && { description: args[1] }) })
    apply(args[1])
  }
}

const infos = new WeakMap<Attempt, TestInfo>()

export function testInfoOf(attempt: Attempt): TestInfo {
  if (!infos.has(attempt)) infos.set(attempt, createTestInfo(attempt))
  return infos.get(attempt)!
}

function createTestInfo(attempt: Attempt): TestInfo {
  const { test, host } = attempt
  const startedAt = now()
  const folder = path.join(host.runDir, 'output', attempt.id)
  const skip = (type: string): Modifier =>
    modifier(type, attempt, (reason) => {
      attempt.skipReason = reason ?? `test.${type}`
      throw new SkipSignal(`The test was skipped: ${attempt.skipReason}`)
    })

  return {
    testId: test.testId,
    title: test.name,
    titlePath: [test.file, ...test.describePath, test.name],
    ...test.location,
    file: path.resolve(host.sources.root, test.file),
    tags: test.tags ?? [],
    retry: attempt.retry,
    project: { name: test.profile },
    workerIndex: process.pid,
    parallelIndex: host.workerSlot,
    annotations: attempt.annotations,
    get timeout() {
      return currentScope('testInfo.timeout').part.timeoutMs
    },
    get duration() {
      return Math.round(now() - startedAt)
    },
    get status() {
      const first = attempt.failures[0]?.class
      if (!first) return attempt.skipReason === undefined ? 'passed' : 'skipped'
      return first === 'timeout' ? 'timedOut' : first === 'interrupted' ? first : 'failed'
    },
    get expectedStatus() {
      return attempt.skipReason === undefined ? (attempt.expectsFailure ? 'failed' : 'passed') : 'skipped'
    },
    get errors() {
      return attempt.failures.map(({ message }) => ({ message }))
    },
    get error() {
      return this.errors[0]
    },
    get outputDir() {
      mkdirSync(folder, { recursive: true })
      return folder
    },
    outputPath(...segments) {
      const file = path.resolve(folder, ...segments)
      if (!(file + path.sep).startsWith(folder + path.sep)) {
        throw usageError(
          `outputPath(${JSON.stringify(segments.join('/'))}) would leave the test's own folder.`,
        )
      }
      mkdirSync(file === folder ? folder : path.dirname(file), { recursive: true })
      return file
    },
    attach: (name, content) => attach(attempt, name, content),
    skip: skip('skip'),
    fixme: skip('fixme'),
    fail: modifier('fail', attempt, () => (attempt.expectsFailure = true)),
    slow: modifier('slow', attempt, () => (currentScope('test.slow').part.timeoutMs *= 3)),
    setTimeout(ms) {
      if (!(ms >= 0)) throw usageError(`setTimeout takes milliseconds, 0 for no limit, but got ${ms}.`)
      currentScope('test.setTimeout').part.timeoutMs = ms
    },
  }
}

async function attach(
  attempt: Attempt,
  name: string,
  content: Parameters<TestInfo['attach']>[1],
): Promise<void> {
  const { body, path: file, contentType = '' } = content
  if ((body === undefined) === (file === undefined)) {
    throw usageError(`attach("${name}") needs exactly one of \`body\` and \`path\`.`)
  }
  const step = findScope()?.step
  const bytes = file === undefined ? Buffer.from(body!) : await readFile(file)
  if (bytes.length > ATTACHMENT_LIMIT)
    throw usageError(`The attachment "${name}" is over the limit of 100 MB.`)
  const isText = isUtf8(bytes)
  // Text in an encoding of one byte per character.
  const maskedBytes = (): Buffer =>
    contentType.startsWith('text/')
      ? Buffer.from(attempt.host.secrets.mask(bytes.toString('latin1')), 'latin1')
      : bytes
  const named = /\.([a-z0-9]{1,8})$/i.exec(file ?? name)?.[1]?.toLowerCase()
  const extension = EXTENSIONS[contentType.split(';')[0]!] ?? named ?? (isText ? 'txt' : 'bin')
  attempt.keep({ kind: 'attachment', name, step }, isText ? bytes.toString() : maskedBytes(), extension)
}
