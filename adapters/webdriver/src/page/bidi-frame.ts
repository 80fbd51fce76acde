import { sleep } from '@proofrun/core'
import { Fault } from '../fault.ts'
import type { Bidi } from '../session/bidi.ts'
import type { Frame } from '../surface.ts'
import type { TabState } from './state.ts'

interface RemoteValue {
  type: string
  value?: unknown
  sharedId?: string
}

type Evaluated = { result: RemoteValue } | { exceptionDetails: { text: string } }

/** A tab that closes itself cuts its scripts off a moment before it is reported closed. */
const CLOSING_MS = 20

export function bidiFrame(bidi: Bidi, context: string, state: TabState, isPopup = false): Frame {
  /** Chromium never answers a script for a window that another opened, unless it is addressed by its realm. */
  async function realm(): Promise<object> {
    const params = { context, type: 'window' }
    const { realms } = await state.whileOpen(() =>
      bidi.send<{ realms: { realm: string; sandbox?: string }[] }>('script.getRealms', params),
    )
    const own = realms.findLast(({ sandbox }) => sandbox === undefined)
    if (!own) throw new Fault('navigated', 'The popup is between two documents.', { inputMayBeSent: false })
    return { realm: own.realm }
  }

  /** `finish` is the text of a function that makes the result fit to send. */
  async function run(source: string, arg: unknown, finish: string): Promise<RemoteValue> {
    const params = {
      functionDeclaration: `async function () { return (${finish})(await (${source}\n)(JSON.parse(arguments[0]).arg)) }`,
      arguments: [{ type: 'string', value: JSON.stringify({ arg }) }],
      target: isPopup ? await realm() : { context },
      awaitPromise: true,
      userActivation: true,
      serializationOptions: { maxDomDepth: 0 },
    }
    const answer = await state.whileOpen(() =>
      bidi.send<Evaluated>('script.callFunction', params).catch(async (error: unknown) => {
        if (error instanceof Fault && error.kind === 'navigated') await sleep(CLOSING_MS)
        throw error
      }),
    )
    if ('result' in answer) return answer.result
    throw new Fault('other', answer.exceptionDetails.text)
  }

  return {
    async call<Value>(source: string, arg?: unknown) {
      const { value } = await run(source, arg, '(value) => JSON.stringify({ value })')
      return (JSON.parse(value as string) as { value: Value }).value
    },
    async inner(source, arg) {
      const { type, value } = await run(source, arg, '(owner) => owner?.contentWindow')
      return type === 'window' ? bidiFrame(bidi, (value as { context: string }).context, state) : undefined
    },
    async setFiles(source, arg, files) {
      const { sharedId } = await run(source, arg, '(input) => input')
      await state.whileOpen(() => bidi.send('input.setFiles', { context, element: { sharedId }, files }))
    },
  }
}
