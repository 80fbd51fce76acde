import { messageOf } from '@proofrun/results'

/** What the AI SDK's `APICallError` has. Any of it may be missing. */
interface Failure {
  statusCode?: number
  responseBody?: string
  requestBodyValues?: unknown
}

const BAD_KEY =
  /api[ _-]?key[ _-](?:is )?(?:not valid|invalid|expired)|(?:invalid|incorrect)[ _-]api[ _-]?key/i
const TOO_LONG =
  /context[ _](?:length|window|size)|(?:prompt|input) is too long|input token count.{0,40} exceeds/i

const KEY_ADVICE = 'The provider refused the API key. Check the key that `ai.model` is given.'

/** What went wrong and what to do, by the first row that fits. `said` is all that the provider sent. */
const CAUSES: [fits: (status: number, said: string) => boolean, advice: string][] = [
  [(status, said) => status === 401 || (status >= 400 && BAD_KEY.test(said)), KEY_ADVICE],
  [
    (status, said) => status === 413 || TOO_LONG.test(said),
    "The request is too long for the model's context. Narrow it with `within`, or lower ai.maxEvidenceLength.",
  ],
  [(status) => status === 403, 'The provider denied access to this model.'],
  [
    (status) => status === 404,
    "The provider has no such model or address. Check the model's id and baseURL.",
  ],
  [(status) => status === 429, "The provider's rate limit or quota was reached."],
  [(status) => status >= 500, "The provider's server failed."],
  [(status) => status >= 400, 'The provider rejected the request.'],
  [(status) => status > 0, "The reply is not in this provider's format. Check its baseURL."],
  [
    (_status, said) => said.startsWith('Cannot connect'),
    "The model's server cannot be reached. Check that it is running, and its baseURL.",
  ],
]

const KEY_VARIABLE = /KEY|TOKEN|SECRET|PASSWORD/i
const SHORTEST_KEY = 8
const HIDDEN = '•••'

/** A known prefix, or a longer unbroken mix of letters and digits than a model's id has. */
function looksLikeKey(word: string): boolean {
  const runs = word.match(/[a-z\d]{16,}/gi) ?? []
  return /^(?:sk-|AIza)/.test(word) || runs.some((run) => /\d/.test(run) && /[a-z]/i.test(run))
}

/** A model does not tell its key, so this goes by where keys are kept and by what they look like. */
function withoutKeys(text: string): string {
  return Object.entries(process.env)
    .flatMap(([name, value = '']) => (KEY_VARIABLE.test(name) ? value.split(/\s+/) : []))
    .filter((key) => key.length >= SHORTEST_KEY)
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, key) => rest.replaceAll(key, HIDDEN), text)
    .replace(/\bBearer [^\s"']+/g, `Bearer ${HIDDEN}`)
    .replace(/[\w*-]+/g, (word) => (looksLikeKey(word) ? HIDDEN : word))
}

/** So many characters in a row that are also in the request are a copy of it. */
const ECHO_LENGTH = 32
const LONGEST_TEXT = 2000

/** Servers that validate a request often quote it. The text ends where that begins. */
function withoutEcho(text: string, sent: string): string {
  for (let at = 0; at + ECHO_LENGTH <= text.length; at++) {
    if (at === LONGEST_TEXT || sent.includes(text.slice(at, at + ECHO_LENGTH))) return `${text.slice(0, at)}…`
  }
  return text
}

/**
 * The error to show for the failed `tries` of one request, whose texts were `sent`. It keeps nothing of theirs but the
 * status, because they carry the whole request.
 */
export function providerError(tries: readonly unknown[], sent: readonly string[]): Error {
  const last = tries.at(-1)
  const { statusCode, responseBody = '', requestBodyValues } = Object(last) as Failure
  const request = [...sent, JSON.stringify(requestBodyValues)].join('\n')
  const [message, body] = [messageOf(last), responseBody].map((text) =>
    withoutEcho(withoutKeys(text), request),
  )
  const advice = CAUSES.find(([fits]) => fits(statusCode ?? 0, `${message}\n${body}`))?.[1]
  const lines = [
    [advice, tries.length > 1 && `It was tried ${tries.length} times (ai.maxRetries).`]
      .filter(Boolean)
      .join(' '),
    // A refusal of a key often quotes it, and a mistyped key need not look like one.
    advice !== KEY_ADVICE && message,
  ]
  return Object.assign(new Error(lines.filter(Boolean).join('\n')), { statusCode })
}
