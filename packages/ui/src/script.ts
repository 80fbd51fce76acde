import { SCRIPT as REPORT } from '@proofrun/html/parts'

// These functions run in the page, from their own text, so each holds all that it needs.

/**
 * The token comes in the fragment, which no request carries, and is kept in storage, which belongs to this port
 * alone. A cookie would also go to the app under test.
 */
function keepToken(): void {
  function take(): void {
    const token = /^#token=([\w-]+)$/.exec(location.hash)?.[1]
    if (token) {
      localStorage.setItem('proofrun-token', token)
      history.replaceState(null, '', location.pathname + location.search)
    }
    document
      .getElementById('locked')
      ?.toggleAttribute('hidden', localStorage.getItem('proofrun-token') !== null)
  }
  take()
  addEventListener('hashchange', take)
  addEventListener('DOMContentLoaded', take)
}

/** Shows what the form that led here had to say. */
function sayDone(): void {
  const said = document.getElementById('said')!
  const text = sessionStorage.getItem('proofrun-said')
  sessionStorage.removeItem('proofrun-said')
  if (!text) return
  // A screen reader announces only what changes after the page has loaded.
  setTimeout(() => (said.textContent = text), 100)
  setTimeout(() => addEventListener('click', () => (said.textContent = ''), { once: true }), 200)
}

/** Posts a form as JSON. The answer is a problem, a part of a page to show, or the sign to go on. */
function sendForms(): void {
  async function send(form: HTMLFormElement, button: HTMLButtonElement | null): Promise<string> {
    const data = new FormData(form, button)
    const answer = await fetch(button?.getAttribute('formaction') ?? form.getAttribute('action')!, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${localStorage.getItem('proofrun-token') ?? ''}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]))),
    })
    const type = answer.headers.get('content-type') ?? ''
    if (type.startsWith('text/html')) {
      const part = new DOMParser().parseFromString(await answer.text(), 'text/html').body.firstElementChild!
      document.getElementById(part.id)!.replaceWith(part)
      if (part instanceof HTMLDialogElement) part.showModal()
      else part.querySelector('input')?.focus()
      return ''
    }
    if (answer.status === 401)
      return 'Nothing was changed: this page does not have the token. Open the address that "proofrun ui" printed.'
    if (!answer.ok) {
      const { error, refusal } = (await answer.json()) as { error?: string; refusal?: string }
      return error ?? `Refused, and nothing was written.\n${refusal}`
    }
    const { notes = [] } = (await answer.json()) as { notes?: string[] }
    sessionStorage.setItem('proofrun-said', [button?.dataset.done ?? '', ...notes].join(' '))
    const next = answer.headers.get('location')
    if (next) location.assign(next)
    else location.reload()
    // The form stays busy while the page goes, so that it cannot be sent twice.
    return new Promise(() => {})
  }

  document.addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement
    const button = event.submitter as HTMLButtonElement | null
    if (form.getAttribute('method') !== 'post') return
    event.preventDefault()
    if (form.getAttribute('aria-busy') === 'true') return
    const [working, problem] = [form.querySelector('.working')!, form.querySelector('.problem')!]
    form.setAttribute('aria-busy', 'true')
    working.textContent = button?.dataset.working ?? ''
    problem.textContent = ''
    void send(form, button)
      .catch(() => 'The UI does not answer. Check that "proofrun ui" is still running.')
      .then((text) => {
        form.removeAttribute('aria-busy')
        working.textContent = ''
        problem.textContent = text
        if (text) problem.scrollIntoView({ block: 'nearest' })
      })
  })
  // Going back may restore a page whose form is still busy.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload())
}

function addDialogs(): void {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button')
    const { opens, closes } = button?.dataset ?? {}
    if (opens) (document.getElementById(opens) as HTMLDialogElement).showModal()
    if (closes !== undefined) button!.closest('dialog')!.close()
  })
}

/** A checkbox with `data-all` stands for the tests of its group. */
function addGroups(): void {
  const boxesOf = (head: Element): HTMLInputElement[] => [
    ...head.closest('[role=group]')!.querySelectorAll<HTMLInputElement>('[name=test]'),
  ]
  document.addEventListener('change', ({ target }) => {
    const heads = [...document.querySelectorAll<HTMLInputElement>('[data-all]')]
    const changed = heads.find((head) => head === target)
    if (changed) for (const box of boxesOf(changed)) box.checked = changed.checked
    for (const head of heads) {
      const boxes = boxesOf(head)
      head.checked = boxes.every((box) => box.checked)
      head.indeterminate = !head.checked && boxes.some((box) => box.checked)
    }
  })
}

/** While a page has a `data-live`, its `data-part`s follow the server. A change of that value loads the page anew. */
function follow(): void {
  const { live } = document.body.dataset
  if (live === undefined) return
  const offline = document.getElementById('offline')!
  async function update(): Promise<void> {
    const now = new DOMParser().parseFromString(await (await fetch(location.href)).text(), 'text/html')
    offline.textContent = ''
    if (now.body.dataset.live !== live) return location.reload()
    document.title = now.title
    for (const part of document.querySelectorAll<HTMLElement>('[data-part]')) {
      const fresh = now.querySelector(`[data-part="${part.dataset.part}"]`)
      if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes)
    }
  }
  function later(): void {
    setTimeout(() => {
      void update()
        .catch(() => (offline.textContent = 'The UI does not answer, so this page is out of date.'))
        .then(later)
    }, 700)
  }
  later()
}

const calls = (...parts: (() => void)[]): string => parts.map((part) => `;(${String(part)})()\n`).join('')

/** It runs before the body is parsed, so that no control shows before it works. */
export const SCRIPT: string = `${calls(keepToken, sendForms, addDialogs, addGroups)}
addEventListener('DOMContentLoaded', () => {\n${REPORT}${calls(sayDone, follow)}})\n`
