import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { CHECKOUT, type Ended, type Files, start, type StartOptions } from '../harness/index.ts'

async function outputOf(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { exitCode, output, stdout } = await start(program, args, { cwd }).ended
  if (exitCode !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${exitCode}:\n${output}`)
  return stdout
}

/** Packs the current build into an empty folder, and gives what `npm install` takes. */
export async function tarballIn(folder: string): Promise<string> {
  await outputOf(CHECKOUT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder)
  return path.join(folder, readdirSync(folder)[0]!)
}

/** Commits the working tree to a new repository: the checkout's own URL would leave out uncommitted work. */
export async function repositoryIn(folder: string): Promise<string> {
  const listed = await outputOf(
    CHECKOUT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  )
  for (const file of listed.split('\0').filter(Boolean)) {
    if (existsSync(path.join(CHECKOUT, file))) cpSync(path.join(CHECKOUT, file), path.join(folder, file))
  }
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false']
  await outputOf(folder, 'git', 'init')
  await outputOf(folder, 'git', 'add', '--all')
  await outputOf(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy')
  return `git+${pathToFileURL(folder).href}`
}

/** A user's project that has only what npm installs into it. */
export class EmptyProject {
  readonly dir: string

  constructor(dir: string) {
    this.dir = dir
    this.write({ 'package.json': '{ "private": true }' })
  }

  async install(...packages: string[]): Promise<void> {
    await outputOf(this.dir, 'npm', 'install', '--save-dev', '--no-audit', '--no-fund', ...packages)
  }

  write(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(this.dir, file)), { recursive: true })
      writeFileSync(path.join(this.dir, file), content)
    }
  }

  readJson(file: string): unknown {
    return JSON.parse(readFileSync(path.join(this.dir, file), 'utf8'))
  }

  /** Runs a program that npm linked. */
  run([program, ...args]: string[], env?: StartOptions['env']): Promise<Ended> {
    return start(path.join(this.dir, 'node_modules/.bin', program!), args, { cwd: this.dir, env }).ended
  }
}
