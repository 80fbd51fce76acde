import { EventEmitter } from 'node:events'
import { ProofrunError } from '@proofrun/results'
import type { APIRequestContext, BrowserContext, Frame } from 'playwright-core'

// The write gate needs three things that playwright-core knows and does not publish. Each is checked as it is
// read, so that a release which moves one stops the run and lets nothing through.

/** A request as its HTTP client is about to send it. */
export interface Hop {
  url: URL
  method: string
  postData?: Buffer
}

export function inner(client: object): Record<string, unknown> | undefined {
  const { _connection } = client as { _connection?: { toImpl?(client: object): Record<string, unknown> } }
  return _connection?.toImpl?.(client)
}

function moved(what: string): ProofrunError {
  return new ProofrunError(
    'unsupported',
    `The write gate cannot read ${what} in this version of playwright-core, so nothing runs behind it. Update Proofrun, or install playwright-core 1.66.`,
  )
}

/** The DevTools protocol's id of a context. */
export function contextIdOf(context: BrowserContext): string {
  const id = inner(context)?._browserContextId
  if (typeof id !== 'string') throw moved("a context's id")
  return id
}

/** The DevTools protocol's id of a frame. Without it, the frame's writes are untraced, and so are stopped. */
export function frameIdOf(frame: Frame): string | undefined {
  try {
    const id = inner(frame)?._id
    return typeof id === 'string' ? id : undefined
  } catch {
    // Its page has closed already.
    return undefined
  }
}

/** Calls `listener` before each request of a client, and before each redirect. If it throws, nothing is sent. */
export function beforeEachHop(client: APIRequestContext, listener: (hop: Hop) => void): void {
  const sender = inner(client)
  const event = (sender?.constructor as { Events?: { Request?: unknown } } | undefined)?.Events?.Request
  if (!(sender instanceof EventEmitter) || typeof event !== 'string') throw moved('API requests')
  sender.on(event, listener)
}
