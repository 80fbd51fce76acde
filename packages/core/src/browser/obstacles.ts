import { plural, truncate } from '@proofrun/results'
import { normalizeText, show } from '../show.ts'
import { nearest } from '../suggest.ts'
import { LATE, within } from '../timers.ts'
import { treeOf } from './snapshot.ts'
import { describeSteps, type LocatorStep } from './steps.ts'
import type { ElementTarget } from './target.ts'
import { nodesOf, type TreeNode } from './tree.ts'

/** Detail is gathered after a wait has failed, from a page that may be in any state. */
const DETAIL_MS = 2000
const LISTED = 5
const FIELDS = new Set([
  'textbox',
  'searchbox',
  'combobox',
  'checkbox',
  'radio',
  'spinbutton',
  'slider',
  'switch',
  'listbox',
])

async function orNothing(work: Promise<string>): Promise<string> {
  const text = await within(DETAIL_MS, work).catch(() => '')
  return text === LATE ? '' : text
}

/** Runs in the page. */
function previews(elements: Element[], limit: number): { tag: string; text: string }[] {
  return elements.slice(0, limit).map((element) => {
    const names = ['id', 'data-testid', 'aria-label', 'name', 'href', 'class'].filter((name) =>
      element.getAttribute(name),
    )
    const attributes = names.slice(0, 2).map((name) => ` ${name}="${element.getAttribute(name)}"`)
    return { tag: `<${element.localName}${attributes.join('')}>`, text: element.textContent ?? '' }
  })
}

/** Lists the elements that a locator matches, when it should match one. */
export async function describeMatches({ tab, steps }: ElementTarget, count: number): Promise<string> {
  const short = (text: string): string => {
    const masked = normalizeText(tab.session.host.secrets.mask(text))
    return masked.length > 80 ? `${truncate(masked, 80).split('… [')[0]}…` : masked
  }
  const page = tab.driver!
  const matches = page.widgets?.read(steps) ?? page.locate(steps).evaluateAll(previews, LISTED)
  const list = await orNothing(
    matches.then((found) =>
      found
        .slice(0, LISTED)
        .map(({ tag, text }, index) => `\n  ${index + 1}. ${short(tag)} ${short(text)}`.trimEnd())
        .join(''),
    ),
  )
  const more = list && count > LISTED ? `\n  and ${count - LISTED} more` : ''
  return `${count} elements match:${list}${more}\nNarrow the locator with a name, \`exact: true\` or filter(), or choose one with first() or nth().`
}

/** Says where a locator lost the trail, and what on the page comes nearest to it. */
export function describeMiss(target: ElementTarget): Promise<string> {
  return orNothing(findMiss(target))
}

async function findMiss({ tab, steps }: ElementTarget): Promise<string> {
  const page = tab.driver!
  if (page.url() === 'about:blank' && (await treeOf(tab, undefined, {})).length === 0) {
    return 'The page is blank. Open one first, with page.goto().'
  }
  let matched = 0
  let count = 0
  for (const [index, step] of steps.slice(0, -1).entries()) {
    const found = step.kind === 'contentFrame' ? count : await page.locate(steps.slice(0, index + 1)).count()
    if (found === 0) break
    matched = index + 1
    count = found
  }
  const [outer, step] = [steps.slice(0, matched), steps[matched]!]
  const lines: string[] = []
  if (matched > 0)
    lines.push(
      `${describeSteps(outer)} matches ${plural(count, 'element')}, but .${describeSteps([step])} then leaves none.`,
    )
  else if (steps.length > 1) lines.push(`Its first part, ${describeSteps([step])}, matches nothing.`)

  if (step.kind === 'getByRole') {
    const hidden = await page
      .locate([...outer, { ...step, options: { ...step.options, includeHidden: true } }])
      .count()
    if (hidden > 0) lines.push(`${plural(hidden, 'hidden element')} would match.`)
  }
  const scope = count === 1 && outer.at(-1)?.kind !== 'contentFrame' ? outer : undefined
  const candidates = nearestTo(step, nodesOf(await treeOf(tab, scope, { timeout: DETAIL_MS })))
  if (candidates.length > 0) lines.push('Nearest on the page:', ...candidates.map((each) => `  ${each}`))
  return [...lines, `The page is at ${page.url()}`].join('\n')
}

function nearestTo(step: LocatorStep, nodes: TreeNode[]): string[] {
  const wanted =
    step.kind === 'getByRole'
      ? (step.options?.name ?? '')
      : step.kind === 'filter'
        ? step.filter.hasText
        : 'text' in step
          ? step.text
          : undefined
  if (wanted === undefined || step.kind === 'getByTestId') return []
  const fits = (node: TreeNode): boolean =>
    step.kind === 'getByRole'
      ? node.role === step.role
      : step.kind === 'getByLabel' || step.kind === 'getByPlaceholder'
        ? FIELDS.has(node.role)
        : step.kind !== 'getByAltText' || node.role === 'img'
  const wordsOf = (node: TreeNode): string =>
    (step.kind === 'getByPlaceholder' && node.properties?.placeholder) || node.name || node.text || ''
  const text = typeof wanted === 'string' ? wanted : wanted.source
  // The right words under another role are as likely a slip as the wrong words.
  const sameWords = nodes.filter((node) => text && wordsOf(node).toLowerCase() === text.toLowerCase())
  const byWords = new Map(
    nodes.filter((node) => fits(node) && wordsOf(node)).map((node) => [wordsOf(node), node]),
  )
  const near = nearest(text, byWords.keys())
    .slice(0, 3)
    .map((words) => byWords.get(words)!)
  const lines = [...sameWords.slice(0, 2), ...near].map(
    (node) => `${node.role} ${show(wordsOf(node).slice(0, 100))}`,
  )
  return [...new Set(lines)]
}
