import { formatTree, type LocatorStep } from '@proofrun/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addressOf, find } from './find.ts'
import { infoOf, isNative } from './identity.ts'
import { parseScreen, type Screen, textOf } from './screen.ts'
import { swipeAcross } from './swipe.ts'
import { factsOf, treeOf } from './tree.ts'

const android = parseScreen(`<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<hierarchy index="0" class="hierarchy" rotation="0" width="1080" height="2000">
  <android.widget.FrameLayout text="" bounds="[0,0][1080,2000]" displayed="true">
    <android.widget.TextView text="Sign in" heading="true" bounds="[0,0][1080,100]" />
    <android.widget.TextView text="Email" bounds="[0,100][1080,150]" />
    <android.widget.EditText resource-id="com.shop:id/email" text="Email" hint="Email" showing-hint="true" focused="true" bounds="[0,150][1080,250]" />
    <android.widget.EditText content-desc="Password" text="hunter22" password="true" bounds="[0,250][1080,350]" />
    <android.widget.Switch text="Remember me" checkable="true" checked="true" bounds="[0,350][1080,450]" />
    <com.google.android.material.button.MaterialButton content-desc="Pay" text="Pay" enabled="false" bounds="[0,450][1080,550]" />
    <android.widget.Button text="Undo" displayed="false" bounds="[0,0][0,0]" />
    <androidx.recyclerview.widget.RecyclerView resource-id="cart" bounds="[0,600][1080,2000]">
      <android.view.ViewGroup bounds="[0,600][1080,700]">
        <android.widget.TextView text="Tea &amp; cake" /><android.widget.ImageButton content-desc="Remove" />
      </android.view.ViewGroup>
      <android.view.ViewGroup bounds="[0,1950][1080,2050]">
        <android.widget.TextView text="Jam" /><android.widget.ImageButton content-desc="Remove" />
      </android.view.ViewGroup>
    </androidx.recyclerview.widget.RecyclerView>
  </android.widget.FrameLayout>
</hierarchy>`)

const ios = parseScreen(`\uFEFF<?xml version="1.0" encoding="UTF-8"?>\r
<AppiumAUT><XCUIElementTypeApplication name="Shop" label="Shop" visible="true" x="0" y="0" width="390" height="844">
  <XCUIElementTypeOther visible="false" x="0" y="0" width="390" height="844">
    <XCUIElementTypeStaticText value="Sign in" name="Sign in" label="Sign in" traits="Header" visible="true" />
    <XCUIElementTypeStaticText value="Email" name="Email" label="Email" visible="true" />
    <XCUIElementTypeTextField name="email" label="Email" value="you@example.test" placeholderValue="you@example.test" />
    <XCUIElementTypeSecureTextField label="Password" value="hunter22"><XCUIElementTypeStaticText label="hunter22" /></XCUIElementTypeSecureTextField>
    <XCUIElementTypeSwitch label="Remember me" value="1" />
    <XCUIElementTypeButton name="Pay" label="Pay" enabled="false"><XCUIElementTypeStaticText label="Pay" /></XCUIElementTypeButton>
    <XCUIElementTypeButton label="Undo" visible="false" />
    <XCUIElementTypeTable name="cart">
      <XCUIElementTypeCell><XCUIElementTypeStaticText label="Tea &amp; cake" /><XCUIElementTypeButton label="Remove" /></XCUIElementTypeCell>
      <XCUIElementTypeCell><XCUIElementTypeStaticText label="Jam" /><XCUIElementTypeButton label="Remove" /></XCUIElementTypeCell>
    </XCUIElementTypeTable>
  </XCUIElementTypeOther>
</XCUIElementTypeApplication></AppiumAUT>`)

const role = (name: string, options?: object): LocatorStep => ({ kind: 'getByRole', role: name, options })
const path = (selector: string): LocatorStep => ({ kind: 'selector', selector })
const id = (text: string | RegExp): LocatorStep => ({ kind: 'getByTestId', text })
const shown = (screen: Screen): string => formatTree(treeOf(screen.all[0]!))

test('an Android source as a tree', () => {
  expect(shown(android)).toBe(`- heading "Sign in"
- text: Email
- textbox "Email"
- textbox "Password"
- switch "Remember me" [checked]
- button "Pay" [disabled]
- list:
  - text: Tea & cake
  - button "Remove"
  - text: Jam
  - button "Remove"`)
})

test('an iOS source as a tree', () => {
  expect(shown(ios)).toBe(`- group "Shop":
  - heading "Sign in"
  - text: Email
  - textbox "Email":
    - /placeholder: you@example.test
  - textbox "Password"
  - switch "Remember me" [checked]
  - button "Pay" [disabled]
  - list:
    - listitem:
      - text: Tea & cake
      - button "Remove"
    - listitem:
      - text: Jam
      - button "Remove"`)
})

describe.each([
  ['Android', android],
  ['iOS', ios],
])('on %s', (_name, screen) => {
  const rows = [id('cart'), path('./*')]
  const texts = (...steps: LocatorStep[]): string[] => find(screen, steps).map((widget) => textOf(widget))

  test.each<[number, LocatorStep[]]>([
    [1, [id('email')]],
    [0, [id('emai')]],
    [1, [id(/^car/)]],
    [1, [{ kind: 'getByLabel', text: 'email' }]],
    [0, [{ kind: 'getByLabel', text: 'email', options: { exact: true } }]],
    [1, [{ kind: 'getByText', text: 'Email' }]],
    [1, [{ kind: 'getByText', text: 'pay' }]],
    [2, [role('textbox')]],
    [3, [role('button')]],
    [4, [role('button', { includeHidden: true })]],
    [1, [role('button', { disabled: true })]],
    [0, [role('switch', { checked: false })]],
    [2, [id('cart'), role('button', { name: 'Remove' })]],
    [1, [role('button'), { kind: 'and', steps: [id('Pay')] }]],
    [3, [role('switch'), { kind: 'or', steps: [role('textbox')] }]],
    [0, [...rows, { kind: 'filter', filter: { hasNot: [role('button')] } }]],
    [1, [...rows, { kind: 'filter', filter: { hasText: 'jam' } }, path('//*[contains(name(), "Button")]')]],
    [0, [...rows, { kind: 'nth', index: 2 }]],
  ])('%i match %j', (count, steps) => {
    expect(find(screen, steps)).toHaveLength(count)
  })

  test('texts', () => {
    expect(texts(role('button', { name: 'Pay' }))).toEqual(['Pay'])
    expect(texts(...rows, { kind: 'nth', index: -1 }, { kind: 'getByText', text: /a/ })).toEqual(['Jam'])
  })

  test('an empty field has no value, though the source repeats its hint', () => {
    expect(find(screen, [role('textbox')]).map(({ value }) => value)).toEqual(['', 'hunter22'])
  })

  test('a password field says that it is one, and its value is not sent to find it', () => {
    const [field] = find(screen, [role('textbox', { name: 'Password' })])
    expect(field!.attributes.type).toBe('password')
    expect(addressOf(screen, field!).path).not.toContain('hunter22')
  })

  test.each<LocatorStep>([
    path('.row'),
    role('heading', { level: 1 }),
    role('button', { expanded: false }),
    { kind: 'getByTitle', text: 'a' },
    { kind: 'contentFrame' },
  ])('%j is unsupported', (step) => {
    expect(() => find(screen, [id('absent'), step])).toThrow('cannot do this in a native app')
  })

  test('a broken XPath is named', () => {
    expect(() => find(screen, [path('//a[')])).toThrow('//a[ is no XPath')
  })
})

test('a row that is half off the screen', () => {
  const rows = find(android, [path('//android.view.ViewGroup')])
  expect(rows.map((row) => factsOf(android, row).viewportShare)).toEqual([1, 0.5])
})

test("a widget's address finds it, whatever its label holds", () => {
  const labels = fc.array(fc.string({ unit: fc.constantFrom(...'a"\'<&] '.split('')), maxLength: 4 }), {
    minLength: 1,
  })
  fc.assert(
    fc.property(labels, (all) => {
      const escaped = all.map((label) => label.replace(/["<&]/g, (char) => `&#${char.charCodeAt(0)};`))
      const screen = parseScreen(
        `<app>${escaped.map((label) => `<Button label="${label}"/>`).join('')}</app>`,
      )
      for (const widget of screen.all) {
        const address = addressOf(screen, widget)
        const found = find(screen, [path(address.path)])
        expect(found).toHaveLength(address.of)
        expect(found[address.index]).toBe(widget)
      }
    }),
    { seed: 1 },
  )
})

test.each(
  [
    ['', 'is not XML'],
    ['<a><b></a>', 'is not XML'],
    ['<a>'.repeat(600) + '</a>'.repeat(600), 'nested more than 500'],
    [' '.repeat(20_000_001), 'longer than'],
  ].map(([source, says]) => ({ source: source!, says: says! })),
)('a source that $says is refused', ({ source, says }) => {
  expect(() => parseScreen(source)).toThrow(says)
})

test('a swipe stays inside its box', () => {
  const [finger] = swipeAcross({ x: 10, y: 20, width: 100, height: 200 }, 'up', { distance: 1 })
  expect(finger!.actions).toMatchObject([{ x: 60, y: 219 }, {}, { x: 60, y: 20 }, {}])
})

test('capabilities tell an app from a browser, and name it without its token', () => {
  const app = {
    platformName: 'iOS',
    'appium:automationName': 'XCUITest',
    app: 'https://ci.test/Shop.ipa?sig=a/b',
  }
  expect([app, { ...app, browserName: 'Safari' }, {}].map(isNative)).toEqual([true, false, false])
  expect(infoOf(app)).toMatchObject({ name: 'Shop.ipa', native: { platform: 'iOS', automation: 'XCUITest' } })
})
