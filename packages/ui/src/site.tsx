import path from 'node:path'
import { nameOfRun, type RunSummary } from '@proofrun/results'
import { openProjectRun, type OpenRun, projectRuns } from '@proofrun/sdk/runs'
import type { VNode } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { type Frame, Layout } from './components/layout.tsx'

function htmlResponse(html: string, status: number): Response {
  return new Response(html, { status, headers: { 'content-type': 'text/html; charset=utf-8' } })
}

/** An element that the script puts in place of the one with its id. */
export function part(element: VNode): Response {
  return htmlResponse(renderToString(element), 200)
}

/** The project that is served, and the work that was begun for it. */
export class Site {
  readonly root: string
  readonly #closing = new AbortController()
  readonly #work = new Set<Promise<unknown>>()
  readonly signal: AbortSignal = this.#closing.signal

  constructor(root: string) {
    this.root = root
  }

  page(frame: Frame, content: VNode, status = 200): Response {
    const page = (
      <Layout {...frame} project={path.basename(this.root)}>
        {content}
      </Layout>
    )
    return htmlResponse(`<!doctype html>\n${renderToString(page)}\n`, status)
  }

  /** The runs to choose from, and the one named, else the newest that has ended. */
  async chooseRun(name: string | undefined): Promise<{ runs: RunSummary[]; run?: OpenRun }> {
    const { runs } = await projectRuns(this.root)
    const newest = runs.find(({ status }) => status !== 'running')
    const chosen = name ?? (newest && nameOfRun(newest))
    return { runs, run: chosen === undefined ? undefined : await openProjectRun(this.root, chosen) }
  }

  /** Makes `close` wait for work that has processes of its own. The work must heed `signal`. */
  track<Value>(work: Promise<Value>): Promise<Value> {
    this.#work.add(work)
    return work.finally(() => this.#work.delete(work))
  }

  get isBusy(): boolean {
    return this.#work.size > 0
  }

  async close(): Promise<void> {
    this.#closing.abort()
    while (this.isBusy) await Promise.allSettled(this.#work)
  }
}
