import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import { chromium, type Page } from '@playwright/test'
import { expect, onTestFinished } from 'vitest'
import { type Project, type RunOptions, type Started, until } from '../harness/index.ts'

export const HAS_DESKTOP = spawnSync('sh', ['-c', 'command -v Xvfb && command -v chromium']).status === 0
export const PATIENCE = { timeout: 90_000 }

/** Starts an X server on a display that is free. */
export async function startDisplay(): Promise<{ name: string; stop(): Promise<unknown> }> {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = (await once(server.stdout, 'data')) as [Buffer]
  const gone = once(server, 'exit')
  return { name: `:${String(number).trim()}`, stop: () => (server.kill(), gone) }
}

/** Chromium, whose visible window also takes a second client: the person. */
const WRAPPER = `#!/bin/sh
case "$*" in *--headless*) exec chromium "$@" ;; esac
exec chromium --remote-debugging-port=0 "$@" 2>"$0.log"
`

export interface Sitting extends Started {
  page: Page
  /** Waits until the terminal shows the text. */
  printed(this: void, text: string): Promise<void>
}

/** Starts a command that opens a window, on a terminal, and takes the mouse and keyboard of that window. */
export async function sitAt(
  project: Project,
  { args = [], env, hasTerminal = true }: RunOptions & { hasTerminal?: boolean },
): Promise<Sitting> {
  project.write({ browser: WRAPPER, 'browser.log': '' })
  chmodSync(project.path('browser'), 0o755)
  const line = [...args, '--browser-path', project.path('browser')]
  const started = hasTerminal ? project.onTerminal(line, env) : project.start('proofrun', { args: line, env })
  if (!hasTerminal) started.child.stdin!.end()
  onTestFinished(() => void started.child.kill('SIGKILL'))
  let isOver = false
  void started.ended.then(() => (isOver = true))
  const printed = async (text: string): Promise<void> => {
    await until(text, () => isOver || started.output().includes(text))
    expect(started.output()).toContain(text)
  }
  await printed('Opened ')
  const address = (): string | undefined => /(ws:\S+)\n/.exec(project.read('browser.log'))?.[1]
  await until('the debugging address', address)
  const browser = await chromium.connectOverCDP(address()!, PATIENCE)
  const pages = (): Page[] => browser.contexts().flatMap((context) => context.pages())
  await until('the page', () => pages().length > 0)
  const page = pages()[0]!
  page.setDefaultTimeout(PATIENCE.timeout)
  return { ...started, page, printed }
}

interface Seen {
  role: string
  name: string
  box(): Promise<{ x: number; y: number }>
}

/** What a screen reader finds. Locators cannot see the card, which is in a closed shadow tree. */
async function look<Value>(page: Page, use: (nodes: Seen[]) => Value): Promise<Awaited<Value>> {
  const client = await page.context().newCDPSession(page)
  try {
    const { nodes } = await client.send('Accessibility.getFullAXTree')
    return await use(
      nodes.map(({ role, name, backendDOMNodeId: backendNodeId }) => ({
        role: String(role?.value),
        name: String(name?.value ?? ''),
        async box() {
          const { border, width, height } = (await client.send('DOM.getBoxModel', { backendNodeId })).model
          return { x: border[0]! + width / 2, y: border[1]! + height / 2 }
        },
      })),
    )
  } finally {
    await client.detach()
  }
}

export const textOn = (page: Page): Promise<string> =>
  look(page, (nodes) => nodes.flatMap(({ role, name }) => (role === 'StaticText' ? name : [])).join('\n'))

/** The middle of one of the card's buttons, once it shows. */
export async function placeOf(page: Page, button: string): Promise<{ x: number; y: number }> {
  let place: { x: number; y: number } | undefined
  const find = (nodes: Seen[]) => nodes.find(({ role, name }) => role === 'button' && name === button)?.box()
  await expect.poll(async () => (place = await look(page, find)), PATIENCE).toBeDefined()
  return place!
}

export async function press(page: Page, button: string): Promise<void> {
  const { x, y } = await placeOf(page, button)
  await page.mouse.click(x, y)
}
