// What the page sources of Appium's drivers say of one element, in common terms.
import type { Box } from '@proofrun/core'

export type Attributes = Record<string, string | undefined>

export interface Traits {
  role: string
  testIds: (string | undefined)[]
  label?: string
  /** What it shows as its own text. A field has a `value` instead. */
  text?: string
  value?: string
  placeholder?: string
  password: boolean
  shown: boolean
  checked?: boolean
  box?: Box
}

export interface Dialect {
  traitsOf(tag: string, attributes: Attributes, content: string): Traits
  /** The attributes that tell an element from its neighbours. */
  identity: string[]
  /** Boxes are in the pixels of a screenshot, not in points. */
  inPixels?: boolean
  /** An element that is not shown hides what is inside it. iOS calls many a container hidden whose children show. */
  hidesChildren?: boolean
  /** The source may lack what was typed, so the server is asked for each field's value. */
  asksForValues?: boolean
}

export const FIELDS = new Set(['textbox', 'searchbox'])
const CHECKABLE = new Set(['checkbox', 'radio', 'switch'])

/** By the end of the widget's class name, so that subclasses such as `MaterialButton` count. The first fit wins. */
const ROLES = Object.entries({
  searchbox: /(?:SearchField|SearchAutoComplete)$/,
  textbox: /(?:EditText|AutoCompleteTextView|TextField|InputField|XCUIElementTypeTextView)$/,
  checkbox: /(?:CheckBox|CheckedTextView)$/,
  radio: /RadioButton$/,
  switch: /(?:Switch|SwitchCompat|SwitchMaterial|ToggleButton|Toggle)$/,
  button: /(?:Button|XCUIElementTypeKey)$/,
  link: /Link$/,
  img: /(?:Image|ImageView|Icon)$/,
  slider: /(?:SeekBar|RatingBar|Slider)$/,
  progressbar: /(?:ProgressBar|ProgressIndicator|ActivityIndicator)$/,
  combobox: /(?:Spinner|PickerWheel)$/,
  list: /(?:List|ListView|GridView|RecyclerView|CollectionView|XCUIElementTypeTable)$/,
  listitem: /(?:ListItem|Cell)$/,
  tablist: /(?:TabBar|TabWidget|TabLayout|SegmentedControl)$/,
  tab: /Tab$/,
  radiogroup: /RadioGroup$/,
  navigation: /(?:NavigationBar|NavBar)$/,
  toolbar: /Toolbar$/,
  menu: /Menu$/,
  menuitem: /MenuItem$/,
  alertdialog: /[Aa]lert$/,
  dialog: /(?:Dialog|Sheet)$/,
  status: /Toast$/,
  text: /(?:Text|TextView|Label)$/,
})

const roleOf = (type: string): string => ROLES.find(([, ending]) => ending.test(type))?.[0] ?? 'generic'

function boxOf(...sides: (string | undefined)[]): Box | undefined {
  const [x = NaN, y = NaN, width = NaN, height = NaN] = sides.map(Number)
  return Number.isFinite(x + y + width + height) ? { x, y, width, height } : undefined
}

const uiAutomator2: Dialect = {
  identity: ['resource-id', 'content-desc', 'text'],
  inPixels: true,
  traitsOf(tag, { text = '', hint, bounds = '', ...has }) {
    const password = has.password === 'true'
    const role = password ? 'textbox' : has.heading === 'true' ? 'heading' : roleOf(has.class ?? tag)
    // An empty field gives its hint as its text.
    const isEmpty = has['showing-hint'] === undefined ? text === hint : has['showing-hint'] === 'true'
    const [left, top, right, bottom] = bounds.match(/-?\d+/g)?.map(Number) ?? []
    const id = has['resource-id']
    return {
      role,
      testIds: [has['content-desc'], id, id?.split(':id/')[1]],
      label: has['content-desc'],
      ...(FIELDS.has(role) ? { value: isEmpty ? '' : text, placeholder: hint } : { text }),
      password,
      shown: has.displayed !== 'false',
      checked: has.checkable === 'true' || CHECKABLE.has(role) ? has.checked === 'true' : undefined,
      box:
        bottom === undefined
          ? undefined
          : { x: left!, y: top!, width: right! - left!, height: bottom - top! },
    }
  },
}

/** On iOS the words on these are their label. */
const WORDED = new Set(['text', 'heading', 'button', 'link', 'tab', 'menuitem'])

const xcuiTest: Dialect = {
  identity: ['name', 'label'],
  traitsOf(tag, { name, label, value, placeholderValue, ...has }) {
    const role = /\bHeader\b/.test(has.traits ?? '') ? 'heading' : roleOf(tag)
    const isText = tag.endsWith('StaticText')
    return {
      role,
      testIds: [name],
      label,
      text: WORDED.has(role) ? (isText && value) || label : undefined,
      // An empty field gives its placeholder as its value.
      ...(FIELDS.has(role) && { value: value === placeholderValue ? '' : (value ?? '') }),
      ...(['slider', 'combobox', 'progressbar'].includes(role) && { value }),
      placeholder: placeholderValue,
      password: tag.endsWith('SecureTextField'),
      shown: has.visible !== 'false',
      checked: CHECKABLE.has(role) ? value === '1' : undefined,
      box: boxOf(has.x, has.y, has.width, has.height),
    }
  },
}

/** Plain attribute names, as Appium's fake driver has them. */
const plain: Dialect = {
  identity: ['id', 'name', 'label', 'text'],
  hidesChildren: true,
  asksForValues: true,
  traitsOf(tag, has, content) {
    const password = has.password === 'true' || /Secure|Password/.test(tag)
    const role = password ? 'textbox' : roleOf(tag)
    return {
      role,
      testIds: [has.id, has.name],
      label: has.label,
      ...(FIELDS.has(role) ? { value: has.value ?? '' } : { text: has.text ?? content }),
      placeholder: has.placeholder,
      password,
      shown: has.visible !== 'false',
      checked: CHECKABLE.has(role) ? has.checked === 'true' : undefined,
      box: boxOf(has.x ?? has.left ?? '0', has.y ?? has.top ?? '0', has.width, has.height),
    }
  },
}

/** By the source's outermost tags. */
export function dialectOf(tags: string[]): Dialect {
  if (tags[0] === 'hierarchy') return uiAutomator2
  return tags.some((tag) => tag.startsWith('XCUIElementType')) ? xcuiTest : plain
}
