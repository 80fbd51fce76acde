import { abortable, type Dialog } from '@proofrun/core'
import { messageOf } from '@proofrun/results'
import { Fault } from '../fault.ts'
import { faultOf, unsupported } from './errors.ts'
import type { Session } from './open.ts'

/** Taken before a test can replace it. */
const { fetch } = globalThis

/** A window, and the frame elements that lead from its top document to another. */
export interface Place {
  handle: string
  frames: readonly unknown[]
  onDialog(dialog: Dialog): void
}

interface Answer {
  value: { error?: string; message?: string } | null
}

export const isDialogError = (error: unknown): boolean => messageOf(error).includes('unexpected alert open')

/**
 * A classic session has one current window and frame, and does one thing at a time. Its commands are sent from
 * here, because webdriverio switches windows of its own accord after some.
 */
export class Line {
  readonly #session: Session
  #queue: Promise<unknown> = Promise.resolve()
  #handle: string | undefined
  #frames: readonly unknown[] = []

  constructor(session: Session) {
    this.#session = session
  }

  /** With no regard for turns or places. */
  async send<Value = void>(
    method: 'GET' | 'POST' | 'DELETE',
    path: string,
    body: object = {},
  ): Promise<Value> {
    const { address, lost, close } = this.#session
    lost.throwIfAborted()
    const url = new URL(address.url)
    url.pathname += path
    const headers = { ...address.headers, 'content-type': 'application/json; charset=utf-8' }
    const request = fetch(url, {
      method,
      headers,
      ...(method === 'POST' && { body: JSON.stringify(body) }),
    })
    const answer = request.then(async (response) => ({
      ok: response.ok,
      ...((await response.json()) as Answer),
    }))
    const { ok, value } = await abortable(answer, lost).catch(() => ({ ok: false, value: null }))
    if (ok) return value as Value
    const { error = 'invalid session id', message = '' } = value ?? {}
    if (error === 'timeout') throw new Fault('timeout', message)
    if (error !== 'invalid session id' && !/session deleted|session terminated/i.test(message))
      throw faultOf(error, message)
    void close()
    throw lost.reason
  }

  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  /** A command that meets a dialog is not carried out, so `work` starts again once that is answered. */
  at<Value>(place: Place, work: () => Promise<Value>): Promise<Value> {
    return this.inTurn(async () => {
      for (;;) {
        try {
          await this.enter(place)
          return await work()
        } catch (error) {
          if (!isDialogError(error)) throw error
          await this.#answerDialog(place)
        }
      }
    })
  }

  /** Only within a turn. */
  async enter({ handle, frames }: Pick<Place, 'handle' | 'frames'>): Promise<void> {
    if (handle !== this.#handle) {
      this.#handle = undefined
      await this.send('POST', '/window', { handle })
      this.#handle = handle
      this.#frames = []
    }
    if (frames.length === 0 && this.#frames.length === 0) return
    this.#frames = [null]
    for (const id of [null, ...frames]) await this.send('POST', '/frame', { id })
    this.#frames = frames
  }

  async #answerDialog(place: Place): Promise<void> {
    const message = await this.send<string>('GET', '/alert/text')
    const unknown = (what: string) => (): never => {
      throw unsupported(`dialog.${what}()`)
    }
    const answered = new Promise<void>((done) => {
      place.onDialog({
        type: unknown('type'),
        defaultValue: unknown('defaultValue'),
        message: () => message,
        accept: async (text) => {
          if (text !== undefined) await this.send('POST', '/alert/text', { text })
          await this.send('POST', '/alert/accept').finally(done)
        },
        dismiss: () => this.send('POST', '/alert/dismiss').finally(done),
      })
    })
    await abortable(answered, this.#session.lost)
  }
}

const lines = new WeakMap<Session, Line>()

/** The one line of a session whose contexts share it. */
export function lineOf(session: Session): Line {
  if (!lines.has(session)) lines.set(session, new Line(session))
  return lines.get(session)!
}
