import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { Scripting } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { PACK, sourceOf, UNPACK } from '../page/evaluate.ts'
import { pack, unpack } from '../page/values.ts'
import type { Bidi } from './bidi.ts'

/** One page, or all of a context. */
export type Reach = { contexts: [string] } | { userContexts: [string] }

interface Message {
  channel: string
  data: { value: string }
  source: { realm: string }
}

/** The text of a function that puts `name` on the window. Its calls wait under `channel` for their answers. */
const binding = (name: string, channel: string): string => `(send) => {
  const waiting = new Map()
  let count = 0
  window[Symbol.for('${channel}')] ??= (id, isError, value) => {
    waiting.get(id)[isError ? 1 : 0](${UNPACK}(value))
    waiting.delete(id)
  }
  window[${JSON.stringify(name)}] = (...args) => new Promise((...settle) => {
    waiting.set(++count, settle)
    send(JSON.stringify([count, ${PACK}(args)]))
  })
}`

/** The scripts that a context puts into its documents. */
export class Scripts {
  readonly #bidi: Bidi
  readonly #preloaded = new Set<string>()
  readonly #stops: (() => void)[] = []

  constructor(bidi: Bidi) {
    this.#bidi = bidi
  }

  /** Runs a function in each new document. Gives the way to stop. */
  async preload(
    reach: Reach,
    functionDeclaration: string,
    args: object[] = [],
  ): Promise<() => Promise<void>> {
    const params = { functionDeclaration, arguments: args, ...reach }
    const { script } = await this.#bidi.send<{ script: string }>('script.addPreloadScript', params)
    this.#preloaded.add(script)
    return () => this.#remove(script)
  }

  /** `frames` gives the browsing contexts within reach that are open now. */
  commandsFor(reach: Reach, frames: () => string[]): Scripting {
    const names = new Set<string>()
    return {
      addInitScript: async (script, arg) => {
        const { path, content } = typeof script === 'object' ? script : { path: undefined, content: script }
        const code = path === undefined ? content : await readFile(path, 'utf8')
        if (code === undefined) throw usageError('An init script needs a path or content.')
        const body =
          typeof code === 'string' ? code : `${sourceOf(code)}(${UNPACK}(${JSON.stringify(pack(arg))}))`
        await this.preload(reach, `() => {\n${body}\n}`)
      },
      exposeFunction: async (name, callback) => {
        if (names.has(name)) throw usageError(`The function "${name}" has been exposed already.`)
        names.add(name)
        const channel = randomUUID()
        const args = [{ type: 'channel', value: { channel } }]
        this.#stops.push(
          this.#bidi.on('script.message', (message: Message) => {
            if (message.channel === channel) void this.#answer(message, callback)
          }),
        )
        await this.preload(reach, binding(name, channel), args)
        await Promise.all(frames().map((context) => this.#run({ context }, binding(name, channel), args)))
      },
    }
  }

  /** The browser would keep them after their context has gone. */
  async dispose(): Promise<void> {
    for (const stop of this.#stops) stop()
    await Promise.allSettled([...this.#preloaded].map((script) => this.#remove(script)))
  }

  async #remove(script: string): Promise<void> {
    if (this.#preloaded.delete(script)) await this.#bidi.send('script.removePreloadScript', { script })
  }

  /** A document that has gone needs neither a function nor an answer. */
  async #run(target: object, functionDeclaration: string, args: object[] = []): Promise<void> {
    const params = { functionDeclaration, arguments: args, target, awaitPromise: false }
    await this.#bidi.send('script.callFunction', params).catch(() => {})
  }

  async #answer({ channel, data, source }: Message, callback: (...args: never[]) => unknown): Promise<void> {
    const [id, args] = JSON.parse(data.value) as [number, unknown]
    const outcome = await (async () => [
      id,
      false,
      pack(await callback(...(unpack(args) as never[]))),
    ])().catch((error: unknown) => [id, true, pack(error)])
    await this.#run(
      { realm: source.realm },
      `() => window[Symbol.for('${channel}')](...${JSON.stringify(outcome)})`,
    )
  }
}
