import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { CHECKOUT } from '../harness/installation.ts'
import type { Suite } from '../harness/project.ts'
import type { App } from './app.ts'

const EXAMPLE = path.join(CHECKOUT, 'examples/node-red')
const SPEC = 'e2e/editor.e2e.ts'
const SUPPORT = ['e2e/support/editor.ts', 'e2e/support/fixtures.ts']
const TESTS = 3

const read = (file: string): string => readFileSync(path.join(EXAMPLE, file), 'utf8')

/** The example's last tests, which work on the canvas. */
export function nodeRedSuite(): Suite {
  const [head, ...tests] = read(SPEC).split(/^(?=test\()/m)
  const support = Object.fromEntries(SUPPORT.map((file) => [file, read(file)]))
  return { files: { ...support, [SPEC]: head! + tests.slice(-TESTS).join('') }, tests: TESTS }
}

/** Starts the example's Node-RED on a free port. It keeps its data beside its settings, so they are copied. */
export async function serveNodeRed(folder: string): Promise<App> {
  const settings = path.join(folder, 'settings.cjs')
  copyFileSync(path.join(EXAMPLE, 'settings.cjs'), settings)
  const program = path.join(EXAMPLE, 'node_modules/node-red/red.js')
  const child = spawn(process.execPath, [program, '--settings', settings, '--no-telemetry', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /running at (http:\S+)/.exec(line)?.[1]
      if (address) resolve(address)
    })
    exited.then(() => reject(new Error('Node-RED ended before it listened.')), reject)
  })
  return {
    url,
    stop: () => {
      child.kill()
      return exited
    },
  }
}
