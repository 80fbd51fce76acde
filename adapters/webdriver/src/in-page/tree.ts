import type { TreeNode } from '@proofrun/core'
import * as aria from 'ivya/utils'
import { disabledRoles, generatedText, isHiddenForAria, withSources } from './corrections.ts'
import { type Held, hold, one, type Query } from './find.ts'
import { isBlank } from './frames.ts'
import { type Draft, prune } from './prune.ts'
import { isDisabled } from './states.ts'
import { squeezed } from './text.ts'

/** `frame` stands where the tree of a frame belongs. */
export interface FramedNode extends TreeNode {
  frame?: Held
  children?: FramedNode[]
}

function stateOf(element: Element, role: string): Draft['state'] {
  const invalid = role === 'treegrid' ? 'false' : aria.getAriaInvalid(element)
  const expanded = aria.getAriaExpandedRoles().includes(role) && aria.getAriaExpanded(element)
  const state = {
    checked: aria.getAriaCheckedRoles().includes(role) && aria.getAriaChecked(element),
    disabled: disabledRoles.includes(role) && isDisabled(element),
    expanded: expanded === true,
    invalid: invalid !== 'false' && (invalid === 'true' || invalid),
    level: aria.getAriaLevelRoles().includes(role) && aria.getAriaLevel(element),
    pressed: aria.getAriaPressed(element),
    selected: aria.getAriaSelectedRoles().includes(role) && aria.getAriaSelected(element),
  }
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value))
}

/** The shortest way to write an address that still leads to the same place from `base`. */
function shortened(href: string, base: string): string {
  if (!URL.canParse(href, base)) return href
  const url = new URL(href, base)
  const forms = [url.href.slice(base.length), url.pathname + url.search + url.hash]
  return forms.find((form) => URL.canParse(form, base) && new URL(form, base).href === url.href) ?? url.href
}

function propertiesOf(element: Element, role: string, name: string, base?: string): Draft['properties'] {
  const [href, placeholder] = [element.getAttribute('href'), element.getAttribute('placeholder')]
  if (role === 'link' && href !== null) {
    const isAbsolute = base !== undefined && URL.canParse(href, element.baseURI)
    const url = isAbsolute ? shortened(new URL(href, element.baseURI).href, base) : href
    return { url: url.replace(/^(data:[^,]*,).*/s, '$1…') }
  }
  return role === 'textbox' && placeholder !== null && placeholder !== name ? { placeholder } : {}
}

/** `base` is given for the full tree, which has generic nodes and writes addresses from there. */
function draftOf(element: Element, base: string | undefined): Draft | undefined {
  const isFrame = element.matches('iframe, frame')
  const role = isFrame ? 'iframe' : (aria.getAriaRole(element) ?? (base === undefined ? 'none' : 'generic'))
  if (role === 'none' || role === 'presentation') return undefined
  const { display, pointerEvents, cursor } = getComputedStyle(element)
  const isVisible = aria.isElementVisible(element)
  const isOneText = element.childNodes.length === 1 && element.firstChild instanceof Text
  if (role === 'generic' && isOneText && (display === 'inline' || display === 'contents')) return undefined
  const [text, sources] = withSources(() => (isFrame ? '' : aria.getElementAccessibleName(element, false)))
  const name = squeezed(text)
  const hasValue = element.matches('textarea, input:not([type=checkbox i], [type=radio i], [type=file i])')
  return {
    element,
    role,
    name,
    sources,
    state: stateOf(element, role),
    properties: propertiesOf(element, role, name, base),
    children: hasValue ? [(element as HTMLInputElement).value] : [],
    isReachable: base !== undefined && isVisible && (isFrame || pointerEvents !== 'none'),
    looksClickable: cursor === 'pointer',
    isHidden: element.getAttribute('aria-hidden')?.toLowerCase() === 'true',
  }
}

function childrenOf(element: Element): Node[] {
  const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : []
  const own = [...element.childNodes].filter((child) => !(child as Element).assignedSlot)
  const owned = element.getAttribute('aria-owns')?.split(/\s+/) ?? []
  return [
    ...(slotted.length > 0 ? slotted : [...own, ...(element.shadowRoot?.childNodes ?? [])]),
    ...owned.flatMap((id) => document.getElementById(id) ?? []),
  ]
}

function isRendered({ parentElement: parent, assignedSlot }: Text): boolean {
  if (parent?.shadowRoot && !assignedSlot) return false
  return !parent?.matches('details:not([open]), option[label]:not([label=""])')
}

function draftsIn(root: Element, base: string | undefined): Draft['children'] {
  const seen = new Set<Node>()
  const drafted = new Set<Element>()
  function visit(node: Node, into: Pick<Draft, 'role' | 'children'>, isShown: boolean): void {
    if (seen.has(node)) return
    seen.add(node)
    if (node instanceof Text && isShown && into.role !== 'textbox' && isRendered(node))
      into.children.push(node.data)
    if (!(node instanceof Element)) return
    const shows = !isHiddenForAria(node) || (base !== undefined && aria.isElementVisible(node))
    if (!shows && base === undefined) return
    const draft = shows ? draftOf(node, base) : undefined
    if (draft) into.children.push(draft)
    if (draft?.isReachable) drafted.add(node)
    const parent = draft ?? into
    const gap = getComputedStyle(node).display !== 'inline' || node.localName === 'br' ? ' ' : ''
    parent.children.push(gap, generatedText(node, '::before'))
    for (const child of childrenOf(node)) visit(child, parent, shows)
    parent.children.push(generatedText(node, '::after'), gap)
    if (draft)
      draft.sources = new Set([...draft.sources].filter((each) => each !== node && drafted.has(each)))
  }
  const top = { role: '', children: [] }
  visit(root, top, true)
  return top.children
}

function nodesOf(drafts: Draft['children'], refs: boolean): FramedNode[] {
  return drafts.flatMap((draft): FramedNode[] => {
    if (typeof draft === 'string') return [{ role: 'text', text: draft }]
    if (draft.isHidden) return []
    const { element, role, name, state, properties } = draft
    const text = draft.children.length === 1 && typeof draft.children[0] === 'string' && draft.children[0]
    const children = text ? [] : nodesOf(draft.children, refs)
    return [
      {
        role,
        ...(name && { name }),
        ...(text && { text }),
        ...(Object.keys(state).length > 0 && { state }),
        ...(Object.keys(properties).length > 0 && { properties }),
        ...(refs && draft.isReachable && { ref: hold(element) }),
        ...(children.length > 0 && { children }),
        ...(role === 'iframe' && draft.isReachable && !isBlank(element) && { frame: hold(element) }),
      },
    ]
  })
}

/** As JSON text, which no protocol cuts off at some depth. */
export function tree(query: Query | null, plain: boolean, refs: boolean): string {
  const root = query ? one(query) : (document.body ?? document.documentElement)
  if (!root) return '[]'
  aria.beginAriaCaches()
  try {
    return JSON.stringify(nodesOf(prune(draftsIn(root, plain ? undefined : document.baseURI), plain), refs))
  } finally {
    aria.endAriaCaches()
  }
}
