import { abortable } from '@proofrun/core'
import mitt from 'mitt'
import { faultOf } from './errors.ts'

/* oxlint-disable typescript/no-explicit-any -- each caller names the shape that the protocol gives its message */
/** A WebDriver BiDi connection. `send` rejects with a `Fault`, and `on` hears what was subscribed to. */
export interface Bidi {
  send<Result = any>(method: string, params: object): Promise<Result>
  on(event: string, listener: (params: any) => void): () => void
}
/* oxlint-enable typescript/no-explicit-any */

export interface Socket {
  send(text: string): void
  on(event: 'message' | 'close' | 'error', listener: (data: Buffer) => void): unknown
}

interface Message {
  id?: number
  method?: string
  params?: unknown
  result?: unknown
  error?: string
  message?: string
}

/** webdriverio counts its own commands on this socket from 1. */
const FIRST_ID = 2 ** 30

/** webdriverio's own `send` gives up after a fixed time, and does not notice when its socket closes. */
export function bidiOver(socket: Socket, lost: AbortSignal): Bidi {
  const events = mitt<Record<string, unknown>>()
  const waiting = new Map<number, (message: Message) => void>()
  let nextId = FIRST_ID
  socket.on('message', (data) => {
    const message = JSON.parse(data.toString()) as Message
    if (message.method) events.emit(message.method, message.params)
    else waiting.get(message.id!)?.(message)
  })
  return {
    async send(method, params) {
      lost.throwIfAborted()
      const id = nextId++
      const answer = new Promise<Message>((resolve) => waiting.set(id, resolve))
      socket.send(JSON.stringify({ id, method, params }))
      const { result, error, message = '' } = await abortable(answer, lost).finally(() => waiting.delete(id))
      if (error) throw faultOf(error, message)
      return result as never
    },
    on(event, listener) {
      events.on(event, listener)
      return () => events.off(event, listener)
    },
  }
}
