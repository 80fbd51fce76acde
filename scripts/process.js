import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import path from 'node:path'

export const ROOT = path.dirname(import.meta.dirname)
/** What the scripts fetch or remember. Git ignores it. */
export const TOOLS = path.join(ROOT, '.tools')

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** @param {string} text */
export function announce(text) {
  console.log(`\n> ${text}`)
}

/**
 * Ends the script, for a reason that is not a test's.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`)
  process.exit(2)
}

/**
 * Runs a program to its end, by default in the checkout and on this terminal, and gives its exit code.
 * @param {string[]} command
 * @param {Options} [options] Its `env` adds to the environment.
 */
export function run([program, ...args], { env, ...options } = {}) {
  const { status, signal } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    ...options,
    env: { ...process.env, ...env },
  })
  if (signal === 'SIGINT') process.exit(130)
  return status ?? 127
}

/** @param {string[]} command */
export function works(command) {
  return run(command, { stdio: 'ignore' }) === 0
}

/**
 * Runs a step that the rest depends on.
 * @param {string} title
 * @param {string[]} command
 * @param {Options} [options]
 */
export function step(title, command, options) {
  announce(title)
  if (run(command, options) !== 0) stop(`${title} failed. The command was: ${command.join(' ')}`)
}

/** @param {string[]} parts */
export function readJson(...parts) {
  return JSON.parse(readFileSync(path.resolve(ROOT, ...parts), 'utf8'))
}

/**
 * The command for a package's program. It names the script, since the shims in `.bin` need a shell on Windows.
 * @param {string} name
 * @param {{ bin?: string, from?: string, node?: string }} [options] `from` holds the `node_modules` to look in.
 */
export function programOf(name, { bin = name, from = '.', node = process.execPath } = {}) {
  const folder = path.resolve(ROOT, from, 'node_modules', name)
  const bins = readJson(folder, 'package.json').bin
  return [node, path.join(folder, typeof bins === 'string' ? bins : bins[bin])]
}

const startedBy = process.env.npm_execpath
export const NPM = startedBy?.endsWith('npm-cli.js') ? [process.execPath, startedBy] : ['npm']
export const NPM_INSTALL = [...NPM, 'install', '--no-audit', '--no-fund', '--loglevel=error']
