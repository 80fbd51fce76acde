import { messageOf } from '@proofrun/results'
import type { CallExpression, Node } from 'oxc-parser'
import { afterTest, caseFinder, declarationsAround, testCallOf } from './declarations.ts'
import { namesOf, type Origin, type Origins, reaches } from './origins.ts'
import { ancestorsOf, isFunction, keyOf, stringOf } from './syntax.ts'

/** How many target cards a case has. It throws for a case that is not there. */
export type CardCounter = (caseId: string) => number

export interface Breach {
  at: Node
  message: string
  fix: string
}

type Rule = (origins: Origins, cardsOf: CardCounter) => Breach[]

const callsIn = ({ syntax }: Origins): CallExpression[] =>
  syntax.nodes.filter((node) => node.type === 'CallExpression')
const nameAt = ({ callee }: CallExpression): Node => keyOf(callee)?.at ?? callee
const pathOf = (origin: Origin): string => [origin.module ?? [], namesOf(origin)].flat().join('.')
const calls = (origins: Origins, { callee }: CallExpression, path: RegExp): boolean =>
  origins.of(callee).some((origin) => path.test(pathOf(origin)))

const TIMER = /^(?:(?:globalThis|global|window|self|timers)\.)?setTimeout$/
const SLEEP =
  /(?:^|\.)waitForTimeout$|^timers[/.]promises\.(?:default\.)?(?:setTimeout|scheduler\.wait)$|^Atomics\.wait$/

/** Whether the call is a timer that resolves a promise. One that rejects is a time limit. */
function resolvesLater(origins: Origins, call: CallExpression): boolean {
  const [callback] = call.arguments
  if (!callback || !calls(origins, call, TIMER)) return false
  const { parentOf } = origins.syntax
  const resolvers = [...ancestorsOf(origins.syntax, call)].flatMap((above) => {
    const owner = parentOf(above)
    const isExecutor =
      owner?.type === 'NewExpression' &&
      origins.of(owner.callee).some((each) => pathOf(each).endsWith('Promise'))
    return isExecutor && isFunction(above) && 'params' in above ? (above.params as Node[]).slice(0, 1) : []
  })
  const isResolver = (node: Node): boolean =>
    resolvers.includes(node) ||
    (node.type === 'Identifier' &&
      origins.of(node).some((each) => pathOf(each) === 'Promise.withResolvers.().resolve'))
  return reaches(origins, callback, isResolver)
}

function isPromisedTimer(origins: Origins, { callee }: CallExpression): boolean {
  return origins.of(callee).some((origin) => {
    const made = origin.steps.at(-1)?.node
    const timer =
      made?.type === 'CallExpression' && pathOf(origin).endsWith('promisify.()') && made.arguments[0]
    return !!timer && origins.of(timer).some((each) => TIMER.test(pathOf(each)))
  })
}

/** Its code is in another file, so its name has to tell. With a callback it is a timer. */
function isImportedSleep(origins: Origins, { callee, arguments: [first] }: CallExpression): boolean {
  if (first && origins.valuesOf(first).some(isFunction)) return false
  const local = callee.type === 'Identifier' ? callee.name : undefined
  return origins
    .of(callee)
    .some(
      ({ module, steps }) =>
        module !== undefined &&
        steps.length <= 1 &&
        [steps[0]?.name ?? module, local].some((name) => name === 'sleep' || name === 'delay'),
    )
}

/** Tells what runs only in a route handler, where a delay makes a slow server and holds no test up. */
function routeFinder(origins: Origins): (node: Node) => boolean {
  const handlers = new Set(
    callsIn(origins)
      .filter((call) => calls(origins, call, /\.route(?:WebSocket)?$/))
      .flatMap((call) => call.arguments.slice(1, 2))
      .flatMap((handler) => origins.valuesOf(handler)),
  )
  const isIn = (owners: Set<Node>, node: Node): boolean =>
    [...ancestorsOf(origins.syntax, node)].some((above) => owners.has(above))
  const [inside, outside] = [new Set<Node>(), new Set<Node>()]
  for (const call of callsIn(origins))
    for (const called of origins.valuesOf(call.callee)) (isIn(handlers, call) ? inside : outside).add(called)
  const owners = new Set([...handlers, ...[...inside].filter((called) => !outside.has(called))])
  return (node) => isIn(owners, node)
}

const noSleep: Rule = (origins) => {
  const isInRoute = routeFinder(origins)
  return callsIn(origins)
    .filter(
      (call) =>
        calls(origins, call, SLEEP) ||
        isImportedSleep(origins, call) ||
        isPromisedTimer(origins, call) ||
        resolvesLater(origins, call),
    )
    .filter((call) => !isInRoute(call))
    .map((call) => ({
      at: nameAt(call),
      message: 'A fixed wait is too short on a slow machine, and wasted on a fast one.',
      fix: 'Wait for what should happen: await expect(locator).toBeVisible(), or expect.poll(). To pass time in the page, use page.clock.',
    }))
}

const noNetworkIdle: Rule = (origins) =>
  origins.syntax.nodes
    .flatMap((node): Node | [] => {
      if (node.type === 'Property') return keyOf(node)?.name === 'waitUntil' ? node.value : []
      const waits = node.type === 'CallExpression' && calls(origins, node, /(?:^|\.)waitForLoadState$/)
      return (waits && node.arguments[0]) || []
    })
    .filter((state) => origins.valuesOf(state).some((value) => stringOf(value) === 'networkidle'))
    .map((at) => ({
      at,
      message: 'A quiet network does not show that the page is ready, and a page that polls is never quiet.',
      fix: 'Wait for the element that you need with await expect(locator).toBeVisible(), or use page.waitForResponse().',
    }))

const noOnly: Rule = (origins) =>
  origins.syntax.nodes.flatMap((node) => {
    const key = keyOf(node)
    if (key?.name !== 'only') return []
    const parent = origins.syntax.parentOf(node)!
    if (node.type === 'Property' && parent.type !== 'ObjectPattern') return []
    const isOfTest =
      origins.of(node.type === 'Property' ? node.value : node).some((origin) => afterTest(origin)) ||
      (parent.type === 'CallExpression' && parent.callee === node && !!testCallOf(origins, parent))
    if (!isOfTest) return []
    return {
      at: key.at,
      message: '.only leaves the other tests of this file out.',
      fix: 'Remove it. To run one test, use: npx proofrun run --grep <title>',
    }
  })

const imageChecksIn = (origins: Origins): CallExpression[] =>
  callsIn(origins).filter((call) => calls(origins, call, /\.toHaveScreenshot$/))

function takesFirst(origins: Origins, check: CallExpression): boolean {
  return origins.of(check.callee).some(({ steps }) => {
    const expectation = steps.findLast(({ name }) => name === '()')?.node
    const subject = expectation?.type === 'CallExpression' && expectation.arguments[0]
    return !!subject && origins.of(subject).some((origin) => /(?:^|\.)first\.\(\)/.test(pathOf(origin)))
  })
}

const noFirstImage: Rule = (origins) =>
  imageChecksIn(origins)
    .filter((check) => takesFirst(origins, check))
    .map((check) => ({
      at: nameAt(check),
      message:
        'This image check uses .first(), so its baseline shows whichever element happened to come first.',
      fix: "Name the one element: page.getByRole('img', { name: '…' }), or narrow the locator with .filter().",
    }))

const imageNeedsTarget: Rule = (origins, cardsOf) => {
  const caseAt = caseFinder(origins)
  return imageChecksIn(origins).flatMap((check) => {
    const id = caseAt(check)
    const at = nameAt(check)
    const fix =
      'Under "## Targets" in the case, add "### T1" with the lines "- What:", "- Where:" and "- Identified by:".'
    try {
      if (id === undefined || cardsOf(id) > 0) return []
      return {
        at,
        fix,
        message: `The case "${id}" has no target card, so a reviewer cannot tell what this image should show.`,
      }
    } catch (error) {
      return { at, fix, message: messageOf(error) }
    }
  })
}

/** "%PDF" as text, as a pattern, in hex, in base64 or as bytes. */
function isPdfSignature(node: Node): boolean {
  if (node.type === 'ArrayExpression')
    return (
      node.elements
        .slice(0, 4)
        .map((each) => each?.type === 'Literal' && each.value)
        .join() === '37,80,68,70'
    )
  const text = node.type === 'Literal' && 'regex' in node ? node.regex.pattern : stringOf(node)
  return /^\^?(?:%PDF.{0,12}|25504446.{0,8}|JVBER.{0,7})$/s.test(text ?? '')
}

const pdfNeedsContent: Rule = (origins) => {
  if (!origins.syntax.nodes.some(isPdfSignature)) return []
  const opensPdf = (node: Node): boolean =>
    node.type === 'CallExpression' &&
    origins
      .of(node.callee)
      .some(
        (origin) =>
          origin.module !== undefined &&
          (namesOf(origin)[0] === 'pdf' || /^[^.].*pdf|^pdf/.test(origin.module)),
      )
  return callsIn(origins)
    .filter(
      (call) =>
        calls(origins, call, /\bexpect\b.*\.\(\)\.(?:\w+\.)?to[A-Z]\w*$/) &&
        reaches(origins, call, isPdfSignature),
    )
    .filter((call) => {
      const around = declarationsAround(origins, call)[0]?.node ?? origins.syntax.nodes[0]!
      return !reaches(origins, around, opensPdf)
    })
    .map((call) => ({
      at: nameAt(call),
      message:
        'Only the first bytes of this PDF are checked, and an empty or wrong document has the same ones.',
      fix: "Check what it says: expect((await pdf(download)).text).toContain('…'), with pdf from 'proofrun'.",
    }))
}

export const RULES = {
  'no-sleep': noSleep,
  'no-networkidle': noNetworkIdle,
  'no-only': noOnly,
  'no-first-image': noFirstImage,
  'image-needs-target': imageNeedsTarget,
  'pdf-needs-content': pdfNeedsContent,
} satisfies Record<string, Rule>
