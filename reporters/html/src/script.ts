// These functions run in the report's page, from their own text, so each holds all that it needs.

function addFilters(): void {
  const form = document.querySelector<HTMLFormElement>('form.filters')
  if (!form) return
  const tests = Array.from(document.querySelectorAll<HTMLElement>('.test'))
  const groups = Array.from(document.querySelectorAll<HTMLElement>('.file, .tests'))
  const found = form.querySelector('output')!
  let texts: string[] | undefined

  function apply(): void {
    const data = new FormData(form!)
    const [query, show, profile] = ['q', 'show', 'profile'].map((name) => (data.get(name) ?? '') as string)
    const words = query!.toLowerCase().split(/\s+/).filter(Boolean)
    texts ??= tests.map((test) => {
      const file = test.closest<HTMLElement>('.file')?.dataset.file ?? ''
      return `${file} ${test.firstElementChild!.textContent}`.toLowerCase()
    })
    const isFiltered = Boolean(words.length > 0 || show || profile)
    let count = 0
    for (const [index, test] of tests.entries()) {
      const { is = 'passed', profile: own } = test.dataset
      // A row that does not open only points at a test further up, which answers the filter itself.
      const isShown =
        test instanceof HTMLDetailsElement
          ? (!show || is.split(' ').includes(show)) &&
            (!profile || own === profile) &&
            words.every((word) => texts![index]!.includes(word))
          : !isFiltered
      if (test.hidden === isShown) test.hidden = !isShown
      if (isShown) count++
    }
    for (const group of groups) group.hidden = !group.querySelector('.test:not([hidden])')
    found.value = isFiltered ? `${count || 'No'} ${count === 1 ? 'test matches' : 'tests match'}` : ''
  }

  form.hidden = false
  form.addEventListener('input', apply)
  form.addEventListener('submit', (event) => event.preventDefault())
  document.addEventListener('click', ({ target }) => {
    // A link may lead to a test that the filter hides.
    if (!found.value || !(target as Element).closest('a[href^="#"]')) return
    form.reset()
    apply()
  })
}

function addSliders(): void {
  for (const slider of document.querySelectorAll<HTMLElement>('.slider')) {
    const sides = slider.parentElement!.querySelectorAll<HTMLImageElement>('.expected img, .actual img')
    if (sides.length !== 2) continue
    const stage = slider.querySelector<HTMLElement>('.stage')!
    const images = Array.from(sides, (side, index) => {
      const image = side.cloneNode() as HTMLImageElement
      image.alt = ''
      stage.children[index]!.append(image)
      return image
    })
    for (const image of images) {
      image.addEventListener('load', () => {
        // Pictures of different sizes keep one scale, and an icon grows until the handle leaves room to see it.
        const widest = Math.max(...images.map((each) => each.naturalWidth))
        const shown = Math.max(widest, 240)
        stage.style.maxWidth = `${shown}px`
        stage.classList.toggle('enlarged', shown > widest)
        for (const each of images) each.style.width = `${(each.naturalWidth / widest) * 100 || 100}%`
      })
    }
    const range = stage.querySelector('input')!
    range.addEventListener('input', () => stage.style.setProperty('--at', `${range.value}%`))
    slider.hidden = false
  }
}

export const SCRIPT: string = [addFilters, addSliders].map((part) => `;(${String(part)})()\n`).join('')
