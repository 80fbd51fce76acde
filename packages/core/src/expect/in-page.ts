// Each of these runs in the page, on the matches of a locator, and gives one value for each.

/** Text with that of shadow roots, and without scripts and styles. */
export function texts(elements: Element[], useInnerText: boolean): string[] {
  const textOf = (node: Node): string => {
    if (node.nodeType === 3) return node.nodeValue ?? ''
    if (['SCRIPT', 'STYLE', 'NOSCRIPT'].includes(node.nodeName) || node.nodeName === 'HEAD') return ''
    const { type, value, shadowRoot } = node as HTMLInputElement
    if (node.nodeName === 'INPUT' && ['submit', 'button', 'reset'].includes(type)) return value
    return [...node.childNodes, ...(shadowRoot ? [shadowRoot] : [])].map(textOf).join('')
  }
  return elements.map((element) => (useInnerText ? (element as HTMLElement).innerText : textOf(element)))
}

export function attributes(elements: Element[], name: string): (string | null)[] {
  return elements.map((element) => element.getAttribute(name))
}

export function styles(elements: Element[], [name, pseudo]: [string, string | undefined]): string[] {
  return elements.map((element) => getComputedStyle(element, pseudo && `::${pseudo}`).getPropertyValue(name))
}

export function properties(elements: Element[], path: string): unknown[] {
  return elements.map((element) =>
    path
      .split('.')
      .reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], element),
  )
}

export function selectedValues(elements: Element[]): string[][] {
  return elements.map((element) => {
    const select = ((element as HTMLLabelElement).control ?? element) as HTMLSelectElement
    if (select.nodeName !== 'SELECT' || !select.multiple)
      throw new Error('The element is not a <select multiple>.')
    return [...select.selectedOptions].map((option) => option.value)
  })
}

/** A field's value, or any other element's text. */
export function contents(elements: Element[]): string[] {
  return elements.map((element) =>
    ['INPUT', 'TEXTAREA'].includes(element.nodeName)
      ? (element as HTMLInputElement).value
      : element.textContent.trim(),
  )
}

export function focus(elements: Element[]): boolean[] {
  return elements.map((element) => (element.getRootNode() as Document).activeElement === element)
}

export function indeterminate(elements: Element[]): boolean[] {
  return elements.map((element) => {
    const box = ((element as HTMLLabelElement).control ?? element) as HTMLInputElement
    return box.indeterminate || box.getAttribute('aria-checked') === 'mixed'
  })
}

/** How much of each element is inside the viewport, from 0 to 1. */
export function viewportShares(elements: Element[]): Promise<number[]> {
  const shareOf = (element: Element): Promise<number> =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver(([entry]) => {
        resolve(entry!.intersectionRatio)
        observer.disconnect()
      })
      observer.observe(element)
    })
  return Promise.all(elements.map(shareOf))
}

/** The accessible description, or the error message of an invalid field. */
export function descriptions(elements: Element[], kind: 'description' | 'error'): string[] {
  return elements.map((element) => {
    const referenced = (attribute: string): string | undefined =>
      element
        .getAttribute(attribute)
        ?.split(/\s+/)
        .map((id) => (element.getRootNode() as Document).getElementById(id))
        .map((other) => other?.getAttribute('aria-label') ?? other?.textContent ?? '')
        .join(' ')
    if (kind === 'description') {
      return (
        referenced('aria-describedby') ??
        element.getAttribute('aria-description') ??
        element.getAttribute('title') ??
        ''
      )
    }
    const invalid =
      !['', 'false'].includes(element.getAttribute('aria-invalid') ?? '') ||
      (element as Partial<HTMLInputElement>).validity?.valid === false
    return (invalid && referenced('aria-errormessage')) || ''
  })
}
