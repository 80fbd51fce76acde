// The parts of WebDriver BiDi's `network` and `log` modules that are read here.

export interface Bytes {
  type: 'string' | 'base64'
  value: string
}

export interface Header {
  name: string
  value: Bytes
}

export interface NetworkEvent {
  context: string | null
  isBlocked: boolean
  intercepts?: string[]
  navigation: string | null
  redirectCount: number
  request: {
    request: string
    url: string
    method: string
    headers: Header[]
    bodySize: number | null
    destination?: string
    initiatorType?: string | null
    'goog:hasPostData'?: boolean
  }
}

export interface ResponseEvent extends NetworkEvent {
  response: { status: number; statusText: string; headers: Header[] }
}

export interface RemoteValue {
  type: string
  value?: unknown
}

export interface LogEntry {
  type: string
  level: string
  method?: string
  text: string | null
  args?: RemoteValue[]
  source: { context?: string }
  stackTrace?: {
    callFrames: { url: string; functionName: string; lineNumber: number; columnNumber: number }[]
  }
}

export const bufferOf = ({ type, value }: Bytes): Buffer =>
  Buffer.from(value, type === 'base64' ? 'base64' : 'utf8')

export const bytesOf = (body: Buffer): Bytes => ({ type: 'base64', value: body.toString('base64') })

/** Names are in lower case. Values of one name are joined, cookies by line ends. */
export function fromHeaders(headers: Header[]): Record<string, string> {
  const joined = new Map<string, string>()
  for (const header of headers) {
    const name = header.name.toLowerCase()
    const before = joined.has(name) ? joined.get(name)! + (name === 'set-cookie' ? '\n' : ', ') : ''
    // Chromium lists the pseudo-headers of HTTP/2, and refuses to be given them.
    if (!name.startsWith(':')) joined.set(name, before + bufferOf(header.value).toString())
  }
  return Object.fromEntries(joined)
}

export function toHeaders(headers: Record<string, string | undefined>): Header[] {
  return Object.entries(headers).flatMap(([name, values]) =>
    (values?.split('\n') ?? []).map((value): Header => ({ name, value: { type: 'string', value } })),
  )
}
