import { button, click, DONE, fill } from './scripted-planner.ts'

const say = (text: string): string => `onclick="document.querySelector('h1').textContent += ' ${text}'"`

/** Its rows swap their contents, in the same elements, while a cover keeps waiting the click that scrolled to them. */
const SHIFTING = `<h1 style="margin-bottom:200vh">Plants</h1><div id=list></div><div id=cover style="position:fixed;inset:0"></div><script>
  const draw = (names) => names.forEach((name, index) => (list.children[index].firstChild.textContent = name))
  list.innerHTML = '<article><h2></h2><button>Add</button></article>'.repeat(2)
  draw(['Fern', 'Moss'])
  list.onclick = ({ target }) => (document.querySelector('h1').textContent += ' ' + target.previousSibling.textContent)
  onscroll = () => { onscroll = null; setTimeout(() => { draw(['Moss', 'Fern']); cover.remove() }, 500) }
</script>`

/** Elements that a role and a name do not find. Every driver must act on the same ones. */
export const HARD_PAGES = {
  '/hard': `<h1>Did</h1>
    <div><div><b>Fern</b><button ${say('fern')}>Add</button></div><div><b>Moss</b><button ${say('moss')}>Add</button></div></div>
    <div style="cursor:pointer" ${say('plain')}>More</div>
    <table><tr><th>Order<th>Note<tr><td>#1<td><input><tr><td>#2<td><input id=second></table>
    <select aria-label=Size><option value=s>Small<option value=l>Large</select>
    <label><input type=checkbox> Gift</label>
    <iframe srcdoc="<button onclick='parent.document.querySelector(&quot;h1&quot;).append(&quot; framed&quot;)'>Inner</button>"></iframe>`,
  '/shifting': SHIFTING,
}

export const HARD_SCRIPTS = {
  'use them all': [
    click(button('Add', { near: { text: 'Moss' } })),
    click({ text: 'More' }),
    { action: 'fill', target: { role: 'textbox', column: 'Note', near: { text: '#2' } }, value: 'soon' },
    { action: 'select', target: { role: 'combobox', name: 'Size' }, value: 'Large' },
    { action: 'check', target: JSON.stringify({ role: 'checkbox', name: 'Gift' }) },
    click(button('Inner')),
    DONE,
  ],
  'add the fern': [click(button('Add', { within: { role: 'article', has: 'Fern' } })), DONE],
  'sign in as ada with {{secret:password}}': [
    fill('User', 'ada'),
    fill('Password', '{{secret:password}}'),
    click(button('Sign in')),
    DONE,
  ],
}

export const HARD_TESTS = `
test('hard elements', async ({ page, ai }) => {
  await page.goto('/hard')
  await ai.act('use them all')
  await expect(page.locator('h1')).toHaveText('Did moss plain framed')
  await expect(page.locator('#second')).toHaveValue('soon')
  await expect(page.getByLabel('Size')).toHaveValue('l')
  await expect(page.getByLabel('Gift')).toBeChecked()
})
test('shifting rows', async ({ page, ai }) => {
  await page.goto('/shifting')
  await ai.act('add the fern')
  await expect(page.locator('h1')).toHaveText('Plants Fern')
})`
