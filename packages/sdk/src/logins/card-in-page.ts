/** What the card shows. It is kept outside the browser, so every document and tab shows the same. */
export interface CardView {
  /** Grows with each change. */
  revision: number
  /** An index into bottom right, bottom left, top left, top right. */
  corner: number
  checking: boolean
  /** Why the last check failed. */
  problem?: string
}

/** A number asks for the first view after that revision. */
export type CardRequest = 'check' | 'move' | number

export interface CardSetup {
  /** The name on `window` of the function that takes a `CardRequest`. */
  binding: string
  name: string
  account: string
  env: string
  css: string
  hint: string
}

/**
 * Runs in every new document before its own scripts, so it can use nothing from outside itself. It parses no
 * HTML and adds no style element, which Trusted Types and a content security policy would refuse.
 */
export function drawCard({ binding, name, account, env, css, hint }: CardSetup): void {
  const send = Reflect.get(window, binding) as (request: CardRequest) => Promise<CardView>
  Reflect.deleteProperty(window, binding)
  if (window !== window.top || document.contentType !== 'text/html') return

  const host = document.createElement('proofrun-signin')
  const shadow = host.attachShadow({ mode: 'closed' })
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  shadow.adoptedStyleSheets = [sheet]
  host.popover = 'manual'

  const add = (parent: Node, tag: string, className: string, textContent = ''): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }))
  const card = add(shadow, 'section', 'card')
  const header = add(card, 'header', '')
  add(header, 'span', 'brand', 'Proofrun')
  add(header, 'span', 'env', env)
  const move = add(header, 'button', 'move', 'Move')
  add(card, 'p', 'name', name)
  const task = add(card, 'p', 'task', 'Sign in as ')
  add(task, 'b', '', account)
  task.append(', then save the login.')
  const problem = add(card, 'p', 'problem')
  const save = add(card, 'button', 'save')
  if (hint) add(card, 'p', 'hint', hint)
  Object.assign(card, { ariaLabel: 'Proofrun sign-in', lang: 'en', translate: false })
  move.title = 'Move this card to the next corner'
  problem.role = 'alert'

  save.addEventListener('click', (event) => event.isTrusted && void send('check'))
  move.addEventListener('click', (event) => event.isTrusted && void send('move'))
  // The app would take these for a click outside its open menu or dialog.
  for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'keydown', 'keyup'])
    card.addEventListener(type, (event) => event.stopPropagation())

  /** Apps replace their whole document, and a modal dialog makes all that is outside it inert. */
  const mount = (): void => {
    if (!document.body) return
    const parent = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement
    if (host.parentNode !== parent) parent.append(host)
    if (!host.matches(':popover-open')) host.showPopover()
  }

  const show = (view: CardView): void => {
    card.dataset.corner = String(view.corner)
    problem.textContent = view.problem ?? ''
    save.textContent = view.checking ? 'Checking…' : 'Save login'
    save.ariaDisabled = String(view.checking)
    void send(view.revision).then(show)
  }
  void send(-1).then((view) => {
    show(view)
    mount()
    setInterval(mount, 250)
  })
}
