import type { A11yFinding, A11yScan } from '@proofrun/results'
import type Axe from 'axe-core'

export type PageScan = Omit<A11yScan, 'schemaVersion'>

/** Runs in the page, so it can use nothing outside itself. `load` evaluates axe-core with a timer of our choice. */
export async function scanInPage(
  load: (timer: (action: () => void, ms?: number) => unknown) => void,
  limits: { elements: number; nodes: number },
): Promise<PageScan | string> {
  const elements = [...document.querySelectorAll('*')]
  for (const element of elements)
    for (const inner of element.shadowRoot?.querySelectorAll('*') ?? []) elements.push(inner)
  if (elements.length > limits.elements)
    return `The page has ${elements.length} elements, and a scan takes up to ${limits.elements}.`

  const own = Object.getOwnPropertyDescriptor(window, 'axe')
  // axe-core yields between rules with a timer, which never fires if the test has paused the page's clock.
  load((action, ms) => {
    if (ms) return setTimeout(action, ms)
    const { port1, port2 } = new MessageChannel()
    port1.addEventListener('message', action)
    port1.start()
    return port2.postMessage(0)
  })
  const axe = Reflect.get(window, 'axe') as typeof Axe
  if (own) Object.defineProperty(window, 'axe', own)
  else Reflect.deleteProperty(window, 'axe')

  // axe-core's own selectors and snippets hold values that are cut short, and half a secret cannot be masked.
  const selectorOf = (element: Element): string => {
    const { id, localName, parentElement, parentNode } = element
    if (/^[a-z][\w-]*$/i.test(id)) return `#${id}`
    const kin = [...(parentNode?.children ?? [])].filter((each) => each.localName === localName)
    const step = kin.length > 1 ? `${localName}:nth-of-type(${kin.indexOf(element) + 1})` : localName
    if (parentNode instanceof ShadowRoot) return `${selectorOf(parentNode.host)} ${step}`
    return parentElement && localName !== 'body' ? `${selectorOf(parentElement)} > ${step}` : step
  }
  const htmlOf = (element: Element): string => {
    const { localName, attributes, childElementCount, textContent } = element
    const written = [...attributes].map(({ name, value }) =>
      name === 'value' && element.matches('[type=password i]') ? ' value="***"' : ` ${name}="${value}"`,
    )
    const text = childElementCount === 0 && textContent ? `${textContent}</${localName}>` : ''
    return `<${localName}${written.join('')}>${text}`
  }
  const findingOf = ({ id, impact, help, helpUrl, nodes }: Axe.Result): A11yFinding => ({
    id,
    impact: impact ?? undefined,
    help,
    helpUrl,
    count: nodes.length,
    nodes: nodes.slice(0, limits.nodes).map(({ element, failureSummary }) => ({
      target: selectorOf(element!),
      html: htmlOf(element!),
      summary: failureSummary,
    })),
  })

  const { violations, incomplete, passes } = await axe.run(document, {
    elementRef: true,
    selectors: false,
    iframes: false,
    // It would request style sheets and media again.
    preload: false,
    resultTypes: ['violations', 'incomplete'],
    rules: { 'frame-tested': { enabled: false } },
  })
  return {
    engine: `axe-core ${axe.version}`,
    url: location.href,
    violations: violations.map(findingOf),
    incomplete: incomplete.map(findingOf),
    passes: passes.length,
    unscannedFrames: elements.filter((element) => element.matches('iframe, frame')).length,
  }
}
