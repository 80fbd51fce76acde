// Pins hold trees, so what is left out here must be exactly what the Playwright driver leaves out.
import { squeezed } from './text.ts'

export interface Draft {
  element: Element
  role: string
  name: string
  /** The other nodes whose text makes up the name. */
  sources: Set<Element>
  state: Record<string, string | number | boolean>
  properties: Record<string, string>
  children: (Draft | string)[]
  /** It shows and takes the pointer. Only the full tree asks. */
  isReachable: boolean
  looksClickable: boolean
  isHidden: boolean
}

type Children = Draft['children']

/** These keep a name that their content repeats. */
const KNOWN_BY_NAME = new Set(
  `alertdialog application banner columnheader complementary contentinfo dialog document figure form grid group listbox
  main menu menubar navigation radiogroup region rowheader search table tablist tabpanel toolbar tree treegrid`.split(
    /\s+/,
  ),
)

const isText = (child: Draft | string): child is string => typeof child === 'string'
const onlyText = ({ children }: Draft): string | undefined =>
  children.length === 1 ? children.find(isText) : undefined
const isBare = ({ role, isHidden }: Draft): boolean => role === 'generic' && !isHidden
const isActive = ({ element }: Draft): boolean => element === document.activeElement && document.hasFocus()

function joinTexts(children: Children): Children {
  const joined: Children = []
  for (const child of children) {
    const last = joined.at(-1)
    if (isText(child) && last !== undefined && isText(last)) joined[joined.length - 1] = last + child
    else joined.push(child)
  }
  return joined.map((child) => (isText(child) ? squeezed(child) : child)).filter(Boolean)
}

export function prune(drafts: Children, plain: boolean): Children {
  /** Elements that are part of a name, and have not yet been seen to say the same as nodes of their own. */
  const unsaid = new Set<Element>()

  function dropRepeatedName(draft: Draft): void {
    const sources = [...draft.sources]
    if (sources.length === 0) return
    if (KNOWN_BY_NAME.has(draft.role) || sources.some((source) => unsaid.has(source)))
      for (const source of sources) unsaid.delete(source)
    else draft.name = ''
  }

  /** What stands in the node's place. */
  function reduce(draft: Draft | string, parentName: string, inClickable: boolean): Children {
    if (isText(draft)) return [draft]
    const isClickable = draft.isReachable && draft.looksClickable
    if (draft.isReachable) {
      for (const source of draft.sources) unsaid.add(source)
      if (draft.role !== 'generic' || !draft.children.every(isText)) unsaid.delete(draft.element)
    }
    draft.children = joinTexts(
      draft.children.flatMap((child) => reduce(child, draft.name, inClickable || isClickable)),
    )
    if (onlyText(draft) === draft.name) draft.children = []
    const isOwnTarget = isClickable && !inClickable
    if (!plain) {
      if (draft.role === 'img' && !draft.name && draft.children.length === 0 && !isOwnTarget) return []
      if (draft.isReachable) dropRepeatedName(draft)
      if (isBare(draft)) absorbText(draft)
      if (isBare(draft) && repeats(draft, parentName)) {
        if (draft.isReachable) unsaid.add(draft.element)
        return []
      }
    }
    return isWrapper(draft, isOwnTarget) ? draft.children : [draft]
  }

  return joinTexts(drafts.flatMap((draft) => reduce(draft, '', false)))
}

function absorbText(draft: Draft): void {
  const [child, ...others] = draft.children
  if (child === undefined || isText(child) || others.length > 0) return
  if (isBare(child) && !child.name && !isActive(child) && onlyText(child)) draft.children = child.children
}

function repeats(draft: Draft, name: string): boolean {
  const says = draft.name ? draft.children.length === 0 && draft.name : onlyText(draft)
  return name !== '' && says === name && !isActive(draft)
}

function isWrapper({ role, name, children: [child, ...others] }: Draft, isOwnTarget: boolean): boolean {
  if (role !== 'generic' || name || others.length > 0) return false
  return child === undefined ? !isOwnTarget : !isText(child) && child.isReachable
}
