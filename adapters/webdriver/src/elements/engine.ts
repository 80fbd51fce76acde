import { readFileSync } from 'node:fs'
import { types } from 'node:util'
import { Fault } from '../fault.ts'
import type * as InPage from '../in-page/index.ts'
import type { Reply } from '../in-page/replies.ts'
import type { Frame } from '../surface.ts'

type Operations = Omit<typeof InPage, 'all' | 'one' | 'replyOf'>

/** What keeps a command from going on for now. The message is a clause: "the element is disabled". */
export class Obstacle extends Error {}

/**
 * The exports of in-page/index.ts, as source text in the page reaches them. Not on `window`: in a script that runs late
 * in a document being left, that is already the next one's, which would get an engine whose promises never settle.
 */
export const ENGINE = `document[Symbol.for('proofrun.engine')]`

const ASK = `(text) => { const [name, args] = JSON.parse(text); const engine = ${ENGINE}
  return engine ? engine.replyOf(() => engine[name](...args)) : null }`

let script: string | undefined

/** The script is part of the call, so no Content Security Policy has a say in it. */
function withEngine(source: string): string {
  script ??= readFileSync(new URL('in-page.js', import.meta.url), 'utf8')
  return `(arg) => { ${ENGINE} ??= (() => { ${script}\n return engine })(); return (${source})(arg) }`
}

/** Calls `source`, which gives null in a document that has no engine yet. */
export async function callWithEngine<Value>(frame: Frame, source: string, arg: unknown): Promise<Value> {
  return (await frame.call<Value | null>(source, arg)) ?? frame.call<Value>(withEngine(source), arg)
}

export function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.objection) return reply.value
  const { kind, message } = reply.objection
  throw kind === 'obstacle' ? new Obstacle(message) : new Fault(kind, message)
}

export const encode = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) =>
    types.isRegExp(part) ? { source: part.source, flags: part.flags } : part,
  )

/** Runs one operation of the engine in a document. */
export async function ask<Name extends keyof Operations>(
  frame: Frame,
  name: Name,
  ...args: Parameters<Operations[Name]>
): Promise<Awaited<ReturnType<Operations[Name]>>> {
  return valueOf(await callWithEngine<Reply<never>>(frame, ASK, encode([name, args])))
}

/** Undoes something. A document that has no engine, or has gone, has nothing to undo. */
export async function undo(frame: Frame, name: 'endGuard' | 'endPose'): Promise<string | undefined> {
  const reply = await frame.call<{ value?: string } | null>(ASK, encode([name, []])).catch(() => null)
  return reply?.value ?? undefined
}

/** Gives an element that the engine holds, or null once it has gone. */
export const HELD = `(held) => { try { return ${ENGINE}.one(held) } catch { return null } }`

export const isPassing = (error: unknown): boolean =>
  error instanceof Obstacle || (error instanceof Fault && error.kind === 'navigated')
