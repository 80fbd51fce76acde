import { LATE, within } from '@proofrun/core'
import { messageOf, ProofrunError } from '@proofrun/results'
import type { Bidi } from '../session/bidi.ts'
import { bufferOf, type Bytes, type NetworkEvent } from './protocol.ts'

const BODY_LIMIT = 20_000_000
/** The events of a context wait behind a request's body. */
const SENT_BODY_LIMIT_MS = 10_000

export interface Bodies {
  received(event: NetworkEvent): Promise<Buffer>
  /** Never rejects: a body that the browser does not give matters only to a test that asks for it. */
  sent(event: NetworkEvent): Promise<Buffer | ProofrunError | null>
  drop(this: void): Promise<unknown>
}

/** Chromium gives a body that is no text in base64, and calls it a string. Only its size tells. */
function sentBytes(bytes: Bytes, { request }: NetworkEvent): Buffer {
  const decoded = Buffer.from(bytes.value, 'base64')
  return decoded.length === request.bodySize && decoded.toString('base64') === bytes.value
    ? decoded
    : bufferOf(bytes)
}

/** Has the browser keep the bodies of one user context, as far as it can. */
export async function collectBodies(bidi: Bidi, userContext: string): Promise<Bodies> {
  const collect = (...dataTypes: string[]): Promise<{ collector?: string }> =>
    bidi.send('network.addDataCollector', {
      dataTypes,
      maxEncodedDataSize: BODY_LIMIT,
      userContexts: [userContext],
    })
  const { collector } = await collect('request', 'response')
    .catch(() => collect('response'))
    .catch(() => ({ collector: undefined }))

  const missing = (dataType: string, { request }: NetworkEvent, reason: string): ProofrunError =>
    new ProofrunError(
      'unsupported',
      `The browser does not give the ${dataType} body of ${request.url} over WebDriver: ${reason}`,
    )
  async function read(dataType: string, event: NetworkEvent): Promise<Buffer> {
    try {
      const data: { bytes: Bytes } = await bidi.send('network.getData', {
        dataType,
        request: event.request.request,
      })
      return dataType === 'request' ? sentBytes(data.bytes, event) : bufferOf(data.bytes)
    } catch (error) {
      throw missing(dataType, event, messageOf(error))
    }
  }

  return {
    received: (event) => read('response', event),
    async sent(event) {
      if (!event.request.bodySize && !event.request['goog:hasPostData']) return null
      const body = await within(SENT_BODY_LIMIT_MS, read('request', event)).catch(
        (error: ProofrunError) => error,
      )
      return body === LATE ? missing('request', event, 'it did not answer') : body
    },
    drop: async () => collector && bidi.send<unknown>('network.removeDataCollector', { collector }),
  }
}
