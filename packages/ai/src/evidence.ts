import { type Call, formatTree, takePicture, type Target } from '@proofrun/core'
import { type ConsoleRecord, type NetworkRecord, ProofrunError, truncate } from '@proofrun/results'
import type { Check, EvidenceKind } from './arguments.ts'
import { withoutSecrets } from './masking.ts'
import type { Trees } from './pins/types.ts'

interface Content {
  text?: string
  image?: Uint8Array
  /** `cut`: there was more. `missing`: nobody was listening. */
  state: 'complete' | 'cut' | 'missing'
}

/** One piece of evidence, as the judge gets it and as the run folder keeps it. */
export interface Piece extends Content {
  id: string
  kind: EvidenceKind
  path: string
}

interface Scene {
  call: Call
  check: Pick<Check, 'kinds' | 'text'>
  target: Target
  trees: Trees | undefined
}

// Lines carry no times, so that the same events are the same evidence on a retry.
const consoleLine = ({ level, text }: ConsoleRecord): string => `${level}: ${text}`
const networkLine = ({ method, url, status, error }: NetworkRecord): string =>
  `${method} ${url} ${[status, error].filter(Boolean).join(' ') || 'pending'}`

/** The tree as a judge reads it. That of a whole page comes under its address and title. */
export function describeTrees({ scope, scoped, url = '', title }: Trees): string {
  const address = /^https?:/.test(url) && url.replace(/^https?:\/\/[^/]*/, '')
  const head = scoped ? [] : [address && `# url: ${address}`, title && `# title: ${title}`]
  return [...head, formatTree(scope) || '(empty)'].filter(Boolean).join('\n')
}

/** A part of a page is not the page, so a model never gets one in its place. */
export function requireWholeTree(pieces: readonly Piece[], limit: number): void {
  if (pieces.some(({ kind, state }) => kind === 'aria' && state === 'cut')) throw tooLargeToSend(limit)
}

export function tooLargeToSend(limit: number): ProofrunError {
  return new ProofrunError(
    'evaluation_error',
    `The page is too large to send: its accessibility tree has more than ${limit} characters. Narrow it with \`within\`, or raise ai.maxEvidenceLength.`,
  )
}

function capture(kind: 'console' | 'network', lines: string[], { call, target }: Scene): Content {
  const state = call.attempt.diagnostics.stateOf(kind)
  if (state === 'unavailable' || state === 'disabled') return { text: '(not captured)', state: 'missing' }
  const text = withoutSecrets(lines.join('\n'), target)
  if (state === 'complete') return { text, state }
  return { text: `${text}\n… [more was left out]`, state: 'cut' }
}

const SOURCES: Record<
  EvidenceKind,
  { extension: string; take: (scene: Scene) => Content | Promise<Content> }
> = {
  aria: { extension: 'yml', take: ({ trees }) => ({ text: describeTrees(trees!), state: 'complete' }) },
  screenshot: {
    extension: 'png',
    take: async ({ target, call }) => ({
      image: await takePicture(target, call, { animations: 'disabled', caret: 'hide', scale: 'css' }),
      state: 'complete',
    }),
  },
  console: {
    extension: 'txt',
    take: (scene) =>
      capture('console', scene.call.attempt.diagnostics.consoleRecords.map(consoleLine), scene),
  },
  network: {
    extension: 'txt',
    take: (scene) =>
      capture('network', scene.call.attempt.diagnostics.networkRecords.map(networkLine), scene),
  },
  text: { extension: 'txt', take: ({ check }) => ({ text: check.text, state: 'complete' }) },
}

/** Empty evidence gets a word, because a pass on it must have something to quote. */
function bounded(content: Content, limit: number): Content {
  const { text } = content
  if (text === undefined) return content
  if (text.trim() === '') return { ...content, text: '(empty)' }
  return text.length > limit ? { text: truncate(text, limit), state: 'cut' } : content
}

/** Takes, numbers and saves what the check asked for. Every source has masked its secrets before the cut. */
export async function gatherEvidence(scene: Scene, limit: number): Promise<Piece[]> {
  const pieces: Piece[] = []
  for (const kind of scene.check.kinds) {
    const { take, extension } = SOURCES[kind]
    const content = bounded(await take(scene), limit)
    const path = scene.call.attempt.save(content.image ?? content.text!, extension)
    pieces.push({ id: `e${pieces.length + 1}`, kind, path, ...content })
  }
  return pieces
}
