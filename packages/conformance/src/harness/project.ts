import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { shellWord } from '@proofrun/results'
import { inject } from 'vitest'
import { Outcome } from './outcome.ts'
import { type Ended, start, type Started } from './process.ts'

export type RunnerName = 'vitest' | 'jest'
export type Files = Record<string, string | Uint8Array>

/** `CONFORMANCE_RUNNERS=jest` narrows the suite to one. */
export const RUNNERS = (process.env.CONFORMANCE_RUNNERS ?? 'vitest,jest').split(',') as RunnerName[]

export interface RunOptions {
  args?: string[]
  env?: Record<string, string | undefined>
  /** From the project's folder. */
  cwd?: string
}

const WIRED: Files = {
  'package.json': '{ "private": true }',
  'vitest.config.mts': "import { proofrun } from 'proofrun/vitest'\nexport default { plugins: [proofrun()] }",
  'jest.config.cjs': "module.exports = require('proofrun/jest').withProofrun({})",
}

const PROGRAMS = { vitest: 'vitest/vitest.mjs', jest: 'jest/bin/jest.js', proofrun: 'proofrun/dist/cli.mjs' }

/** The folder of a package in the installation under test. */
export function installed(name: string): string {
  return path.join(process.env.CONFORMANCE_INSTALLATION ?? inject('projects'), 'node_modules', name)
}

export function majorOf(name: string): number {
  return parseInt(
    (JSON.parse(readFileSync(installed(`${name}/package.json`), 'utf8')) as { version: string }).version,
  )
}

/** A throwaway user's project: CommonJS, and wired for both runners, unless `files` say otherwise. */
export class Project {
  readonly dir = mkdtempSync(path.join(inject('projects'), 'p'))

  constructor(files: Files) {
    this.write({ ...WIRED, ...files })
  }

  path(file: string): string {
    return path.join(this.dir, file)
  }

  write(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(path.dirname(this.path(file)), { recursive: true })
      writeFileSync(this.path(file), content)
    }
  }

  read(file: string): string {
    return readFileSync(this.path(file), 'utf8')
  }

  has(file: string): boolean {
    return existsSync(this.path(file))
  }

  /** Starts `vitest run`, `jest` or `proofrun`. */
  start(program: RunnerName | 'proofrun', { args = [], env, cwd = '.' }: RunOptions = {}): Started<Outcome> {
    const earlier = new Set(this.runDirs())
    const mode = program === 'vitest' && !['--watch', 'list'].includes(args[0]!) ? ['run'] : []
    const started = start(process.execPath, [installed(PROGRAMS[program]), ...mode, ...args], {
      cwd: this.path(cwd),
      env,
    })
    const newRun = (): string | undefined => this.runDirs().findLast((dir) => !earlier.has(dir))
    return { ...started, ended: started.ended.then((ended) => new Outcome(ended, newRun())) }
  }

  run(program: RunnerName | 'proofrun', options?: RunOptions): Promise<Outcome> {
    return this.start(program, options).ended
  }

  cli(...args: string[]): Promise<Outcome> {
    return this.run('proofrun', { args })
  }

  /** Starts `proofrun` on a pseudo-terminal, by the `script` of util-linux. Write keys to the child's stdin. */
  onTerminal(args: string[], env?: RunOptions['env']): Started {
    const line = [process.execPath, installed(PROGRAMS.proofrun), ...args].map(shellWord).join(' ')
    return start('script', ['--quiet', '--return', '--command', `exec ${line}`, '/dev/null'], {
      cwd: this.dir,
      env,
    })
  }

  node(file: string, env?: RunOptions['env']): Promise<Ended> {
    return start(process.execPath, [file], { cwd: this.dir, env }).ended
  }

  runDirs(): string[] {
    const runs = this.path('.proofrun/runs')
    return existsSync(runs) ? readdirSync(runs).map((name) => path.join(runs, name)) : []
  }
}

/** A test file with the usual import on a line of its own, so the first line of `body` is line 2. */
export const e2e = (body: string): string =>
  `import { expect, secret, test } from 'proofrun'\n${body.replace(/^\n/, '')}`

/** The text of a `proofrun.config.ts` whose keys are `body`. */
export const config = (body: string): string => `export default { ${body} }`

/** The number of the first line of `source` that holds `text`. */
export function lineOf(source: string, text: string): number {
  const index = source.split('\n').findIndex((line) => line.includes(text))
  if (index < 0) throw new Error(`No line holds "${text}".`)
  return index + 1
}
