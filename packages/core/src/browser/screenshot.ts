import { ProofrunError } from '@proofrun/results'
import type { DriverScreenshotOptions } from '../ports/driver.ts'
import type { ShownPage } from './snapshot.ts'
import { bySelector, describeSteps, type LocatorSteps } from './steps.ts'

const TRIES = 3
const FRAME_DEPTH = 3

interface Shown {
  text: string
  parent: number
  frame: boolean
}

/** Runs in the page. Texts come out to be matched, because a secret must not be sent in. */
function shownBy(elements: Element[]): Shown[] {
  const indexes = new Map(elements.map((element, index) => [element as Element | null, index]))
  return elements.map((element) => {
    const { value = '', placeholder = '', type } = element as Partial<HTMLInputElement>
    const own = [...element.childNodes].map((node) => (node.nodeType === 3 ? node.nodeValue : '')).join('')
    const small = element.childElementCount <= 50 && element.textContent.length <= 4096
    const field = type === 'password' ? '' : `${value} ${placeholder} `
    const text = field + (small ? element.textContent : own)
    // A frame that has yet to load, such as a lazy one, shows nothing and would never answer.
    const inner = (element as Partial<HTMLIFrameElement>).contentDocument
    const isBlank = inner?.URL === 'about:blank' && !inner.body?.hasChildNodes()
    const frame = element.localName === 'iframe' && !isBlank
    return { text, parent: indexes.get(element.parentElement) ?? -1, frame }
  })
}

/** The innermost elements that show a secret. */
async function showingSecrets(tab: ShownPage, frame: LocatorSteps = [], depth = 0): Promise<LocatorSteps[]> {
  const { secrets } = tab.session.host
  const { widgets } = tab.driver!
  const all = [...frame, ...bySelector(widgets ? '//*' : 'body, body *')]
  const shown: Shown[] = widgets
    ? (await widgets.read(all)).map(({ drawn }) => ({ text: drawn, parent: -1, frame: false }))
    : await tab.driver!.locate(all).evaluateAll(shownBy)
  const hits = shown.map(({ text }) => secrets.count(text))
  const inChildren = shown.map(() => 0)
  for (const [index, { parent }] of shown.entries()) if (parent >= 0) inChildren[parent]! += hits[index]!
  const covers = shown.map(async ({ frame: isFrame }, index): Promise<LocatorSteps[]> => {
    const element: LocatorSteps = [...all, { kind: 'nth', index }]
    if (!isFrame) return hits[index]! > inChildren[index]! ? [element] : []
    return depth === FRAME_DEPTH
      ? [element]
      : showingSecrets(tab, [...element, { kind: 'contentFrame' }], depth + 1)
  })
  return (await Promise.all(covers)).flat()
}

export async function showsSecret(tab: ShownPage): Promise<boolean> {
  return (await showingSecrets(tab)).length > 0
}

/** A picture of an open page or of one element, with every secret covered. */
export async function pictureOf(
  tab: ShownPage,
  steps: LocatorSteps | undefined,
  options: DriverScreenshotOptions,
): Promise<Buffer> {
  const page = tab.driver!
  if (tab.session.host.secrets.isEmpty) return page.screenshot(steps, options)
  let covers = await showingSecrets(tab)
  for (let tries = 0; tries < TRIES; tries++) {
    const picture = await page.screenshot(steps, { ...options, mask: [...options.mask, ...covers] })
    const before = covers
    covers = await showingSecrets(tab)
    if (covers.map(describeSteps).join() === before.map(describeSteps).join()) return picture
  }
  throw new ProofrunError(
    'not_actionable',
    'The screenshot was withheld: a secret kept moving on the page, so it could not be covered.',
  )
}
