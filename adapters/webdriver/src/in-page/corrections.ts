// Where ivya answers differently from Playwright. The build hands ivya's private parts to `correct`, and puts what
// it returns in their place. So this file cannot import ivya.

interface Naming {
  visitedElements: Set<Element>
  embeddedInTargetElement?: 'self' | 'descendant'
}

interface Parts {
  kImplicitRoleByTagName: Record<string, (element: Element) => string | null>
  validRoles: string[]
  kAriaDisabledRoles: string[]
  isElementHiddenForAria: (element: Element) => boolean
  getAriaRole: (element: Element) => string | null
  getExplicitAriaRole: (element: Element) => string | null
  hasExplicitAriaDisabled: (element: Element) => boolean
  getAriaLabelledByElements: (element: Element) => Element[] | null
  getPseudoContent: (element: Element, pseudo: string) => string
  getTextAlternativeInternal: (element: Element, naming: Naming) => string
  getAccessibleNameFromAssociatedLabels: (labels: Iterable<Element>, naming: Naming) => string
}

// ivya does not export these.
export let disabledRoles: string[]
export let isHiddenForAria: Parts['isElementHiddenForAria']

let sources: Set<Element> | undefined

/** A name, and the elements whose text went into it. */
export function withSources(name: () => string): [string, Set<Element>] {
  const found = (sources = new Set())
  try {
    return [name(), found]
  } finally {
    sources = undefined
  }
}

const holdsData = (cell: Element | null): boolean =>
  cell?.localName === 'td' && (cell.childElementCount > 0 || cell.textContent.trim() !== '')

function headerRole(cell: Element): string | null {
  const scope = /^(col|row)(?:group)?$/.exec(cell.getAttribute('scope') ?? '')?.[1]
  if (scope) return scope === 'row' ? 'rowheader' : 'columnheader'
  const neighbours = [cell.previousElementSibling, cell.nextElementSibling]
  if (neighbours.some(holdsData)) return 'rowheader'
  return !neighbours.some(Boolean) && cell.closest('table')?.rows.length === 1 ? null : 'columnheader'
}

/** The nearest `aria-disabled` decides, whatever the role of the element that has it. */
function inheritsDisabled(element: Element): boolean {
  const nearest = element.closest('[aria-disabled=true i], [aria-disabled=false i]')
  if (nearest) return nearest.matches('[aria-disabled=true i]')
  const root = element.getRootNode()
  return root instanceof ShadowRoot && inheritsDisabled(root.host)
}

/** It has no box, which hides it in Chromium and Firefox. ivya does not ask WebKit for one. */
function isGroupOfDropDown(element: Element): boolean {
  const select = element.localName === 'optgroup' && element.closest('select')
  return !!select && !select.multiple && select.size <= 1
}

const STRING = /"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|\S/gs

const unescaped = (text: string): string =>
  text.replaceAll(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_all, hex?: string, plain?: string) =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : plain!,
  )

/** What `::before` or `::after` says. Alternative text, which follows a slash, replaces the rest. */
export function generatedText(element: Element, pseudo: string): string {
  const style = getComputedStyle(element, pseudo)
  const { content } = style
  if (/^(?:none|normal|)$/.test(content) || element.matches('option, optgroup')) return ''
  if (style.display === 'none' || style.visibility === 'hidden') return ''
  const tokens = [...content.matchAll(STRING)]
  const parts = tokens
    .slice(tokens.findIndex(([token]) => token === '/') + 1)
    .map(([, text, name]) => (name ? (element.getAttribute(name) ?? '') : text && unescaped(text)))
  if (parts.includes(undefined)) return ''
  return style.display === 'inline' ? parts.join('') : ` ${parts.join('')} `
}

export function correct(ivya: Parts): Partial<Parts> {
  isHiddenForAria = (element) => isGroupOfDropDown(element) || ivya.isElementHiddenForAria(element)
  disabledRoles = ivya.kAriaDisabledRoles
  const roles = ivya.kImplicitRoleByTagName
  const inputRole = roles.INPUT!
  roles.TH = headerRole
  roles.SEARCH = () => 'search'
  roles.INPUT = (input) => {
    const { type, list } = input as HTMLInputElement
    return type === 'search' && !list ? 'searchbox' : inputRole(input)
  }
  ivya.validRoles.push('mark')

  function labelledBy(element: Element): Element[] | null {
    const labels = element.ariaLabelledByElements ?? ivya.getAriaLabelledByElements(element)
    return labels?.length ? [...labels] : null
  }

  /** The names that HTML gives and ivya does not know. */
  function nativeName(element: Element, naming: Naming): string | undefined {
    const { labels, value } = element as HTMLInputElement
    const isOwn = naming.embeddedInTargetElement === 'self'
    if (!isOwn && element.matches('input[type=search i]') && !isHiddenForAria(element)) return value
    if (labelledBy(element) || element.getAttribute('aria-label')?.trim()) return undefined
    if (element.matches('option, optgroup')) return element.getAttribute('label')?.trim() || undefined
    if (labels?.length) {
      if (!isOwn || !element.matches('meter, progress')) return undefined
      naming.visitedElements.add(element)
      return ivya.getAccessibleNameFromAssociatedLabels(labels, naming)
    }
    if (element.matches('input[type=file i]') && (isOwn || !isHiddenForAria(element))) return 'Choose File'
    if (!isOwn || !element.matches('input[type=number i]')) return undefined
    return element.getAttribute('title') || element.getAttribute('placeholder') || undefined
  }

  return {
    getPseudoContent: generatedText,
    isElementHiddenForAria: isHiddenForAria,
    hasExplicitAriaDisabled: (element) =>
      disabledRoles.includes(ivya.getAriaRole(element) ?? '') && inheritsDisabled(element),
    getAriaLabelledByElements: labelledBy,
    getExplicitAriaRole: (element) =>
      element
        .getAttribute('role')
        ?.toLowerCase()
        .split(/\s+/)
        .find((role) => ivya.validRoles.includes(role)) ?? null,
    getTextAlternativeInternal(element, naming) {
      if (naming.visitedElements.has(element)) return ''
      const text = nativeName(element, naming) ?? ivya.getTextAlternativeInternal(element, naming)
      if (text.trim() && element.localName !== 'select' && !labelledBy(element)) sources?.add(element)
      return text
    },
  }
}
