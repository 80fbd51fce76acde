import type { TreeNode } from '@proofrun/core'
import { expect, test } from 'vitest'
import { rootOf } from '../pins/nodes.ts'
import type { PinQuery } from '../pins/types.ts'
import { node } from '../testing/trees.ts'
import type { Action } from './action.ts'
import { Healing } from './healing.ts'
import { nodeOf } from './view.ts'

const VALUES = new Map([['plant', 'Fern']])
const named = (name: string, role = 'button'): TreeNode & PinQuery => ({ role, name })
const click = (name: string, more?: PinQuery): Action => ({
  action: 'click',
  target: { role: 'button', name, ...more },
})
const fill = (name: string, value: string): Action => ({
  action: 'fill',
  target: { role: 'textbox', name },
  value,
})
const check = (name: string): Action => ({ action: 'check', target: { role: 'radio', name } })
const cards = (role: string, label: string, ...plants: string[]): TreeNode[] =>
  plants.map((plant) => node(role, [node('heading', plant), named(label.replace('*', plant))]))
const near = (text: string): PinQuery => ({ near: { role: 'heading', text } })

interface Case {
  sent?: Action[]
  pending: Action[]
  /** Each answer, with the page that it is given on. */
  answers: [Action, TreeNode[]][]
  instruction?: string
}

/** The first objection, or `healed`. */
function outcomeOf({ sent = [], pending, answers, instruction = 'Add the fern to the cart' }: Case): string {
  const healing = new Healing(sent, pending, instruction, VALUES)
  for (const [action, tree] of answers) {
    const view = { url: 'http://shop.test/', tree, root: rootOf(tree) }
    const leave = healing.judge(action, nodeOf(action.target, view, VALUES), view)
    if (typeof leave === 'string') return leave
    healing.advance(action, leave, view)
  }
  return healing.unfinished ?? 'healed'
}

const one = (pinned: Action, answer: Action, tree: TreeNode[], instruction?: string): Case => ({
  pending: [pinned],
  answers: [[answer, tree]],
  instruction,
})
const radios = (...names: string[]): TreeNode[] => names.map((name) => named(name, 'radio'))
const part = (role: string, title: string): TreeNode => node(role, [node('heading', title), named('Save')])
const tick = (name: string): Action => ({ action: 'check', target: { role: 'checkbox', name } })

test.for<[string, Case]>([
  [
    'a reworded button of a card that the instruction does not name',
    one(
      click('Add to cart'),
      click('Add to basket'),
      cards('article', 'Add to basket', 'Fern'),
      'Add it to the cart',
    ),
  ],
  [
    'a button that gained a twin in another part of the page',
    one(
      click('Save'),
      click('Save', near('Profile')),
      [part('form', 'Profile'), part('form', 'News')],
      'Save it',
    ),
  ],
  [
    'a field whose label grew',
    one(fill('Name', 'Ada'), fill('Full name', 'Ada'), [
      named('Full name', 'textbox'),
      named('Pet name', 'textbox'),
    ]),
  ],
  [
    'a reworded lone checkbox',
    one(
      tick('Remember me'),
      tick('Stay signed in'),
      [named('Stay signed in', 'checkbox')],
      'Tick remember me',
    ),
  ],
  ['a renamed button', one(click('Add to cart'), click('Add to basket'), [named('Add to basket')])],
  [
    'a renamed button of the one card',
    one(click('Add to cart'), click('Buy'), cards('article', 'Buy', 'Fern')),
  ],
  [
    'a renamed button of the same card',
    one(click('Add', near('Fern')), click('Buy', near('Fern')), cards('generic', 'Buy', 'Fern', 'Moss')),
  ],
  [
    'a name that holds the item',
    one(click('Add Fern to cart'), click('Buy Fern'), cards('listitem', 'Buy *', 'Fern', 'Moss')),
  ],
  [
    'a button that became ambiguous',
    one(click('Add'), click('Add', near('Fern')), cards('row', 'Add', 'Fern', 'Moss')),
  ],
  ['a renamed field', one(fill('Plant', '{plant}'), fill('Species', 'Fern'), [named('Species', 'textbox')])],
  [
    'a reworded choice',
    one(check('Express'), check('Express delivery'), radios('Express delivery', 'Standard delivery')),
  ],
  [
    'a button that moved into a menu',
    {
      pending: [click('Pay')],
      answers: [
        [click('More'), [named('More')]],
        [click('Pay'), [named('More'), named('Pay')]],
      ],
    },
  ],
  [
    'a renamed button that the pin clicks twice',
    {
      pending: [click('+'), click('+')],
      answers: [
        [click('More'), [named('More')]],
        [click('More'), [named('More')]],
      ],
    },
  ],
])('%s heals', ([, given]) => expect(outcomeOf(given)).toBe('healed'))

test.for<[string, Case, string]>([
  [
    'the twin that the instruction does not name',
    one(
      click('Save'),
      click('Save', near('News')),
      [part('form', 'Profile'), part('form', 'News')],
      'Save the profile',
    ),
    'another item',
  ],
  [
    'a twin in a card that nothing names',
    one(click('Add'), click('Add', near('Moss')), cards('generic', 'Add', 'Ivy', 'Moss')),
    'another item',
  ],
  [
    'another card',
    one(click('Add', near('Fern')), click('Add', near('Moss')), cards('generic', 'Add', 'Ivy', 'Moss')),
    'another item',
  ],
  [
    'the only card left',
    one(click('Add Fern to cart'), click('Add Moss to cart'), cards('article', 'Add * to cart', 'Moss')),
    'another item',
  ],
  [
    'another item by name',
    one(click('Add Fern to cart'), click('Add Moss to cart'), [
      named('Add Moss to cart'),
      named('Add Ivy to cart'),
    ]),
    'another item',
  ],
  [
    'another value in the target',
    one(click('Add {plant}'), click('Add Moss'), [named('Add Moss')], 'Add {plant}'),
    'another item',
  ],
  [
    'another choice',
    one(check('Express delivery'), check('Standard delivery'), radios('Standard delivery', 'Pick-up')),
    'another item',
  ],
  [
    'the only choice left',
    one(check('Express delivery'), check('Standard delivery'), radios('Standard delivery')),
    'another item',
  ],
  [
    'another value',
    one(fill('Count', '2'), fill('Amount', '3'), [named('Amount', 'textbox')]),
    'cannot change a value',
  ],
  ['an address', one(click('Cart'), { action: 'goto', value: '/cart' }, []), 'another way'],
  ['a key for a button', one(click('Pay'), { action: 'press', value: 'Enter' }, []), 'another way'],
  [
    'a second try',
    { sent: [click('Pay')], pending: [click('Close')], answers: [[click('Pay'), [named('Pay')]]] },
    'never repeats',
  ],
  [
    'a skipped action',
    { pending: [click('Agree'), click('Pay')], answers: [[click('Pay'), [named('Pay')]]] },
    'cannot leave out',
  ],
  ['nothing', { pending: [click('Pay')], answers: [] }, 'cannot leave out'],
  [
    'an action after the last',
    {
      pending: [click('Pay')],
      answers: [
        [click('Buy'), [named('Buy')]],
        [click('Retry'), [named('Retry')]],
      ],
    },
    'adds none',
  ],
])('%s does not heal', ([, given, why]) => expect(outcomeOf(given)).toContain(why))
