import type { PinNode } from './nodes.ts'
import { isAbsence, matchesOf, stringsOf, wordsOf } from './parts.ts'
import type { Pin, PinClause } from './types.ts'

/** Words of a claim, and what a pin needs in order to mean them. */
interface Rule {
  words: RegExp
  isMet: (pin: Pin, found: readonly PinNode[]) => boolean
  advice: string
}

const some = (test: (clause: PinClause) => boolean) => (pin: Pin) => pin.some(test)
/** Whether a clause says something of all the nodes that it selects, and not only how many there are. */
const isExhaustive = (clause: PinClause): boolean =>
  'find' in clause && (!('count' in clause) || typeof clause.count === 'object' || isAbsence(clause))
const ABSENT = '{"find":{"text":"Sold out"},"count":0}'

const ASCENDING = 'lowest|low|smallest|cheapest|least expensive|oldest|earliest|soonest|fewest'
const DESCENDING = 'highest|high|largest|biggest|most expensive|newest|latest|most recent'

function direction(sorted: 'asc' | 'desc', starts: string, others: string): Rule {
  return {
    words: new RegExp(
      String.raw`\b(?:(?:${starts})(?: \w+)? first|(?:${starts})[- ]to[- ](?:${ASCENDING}|${DESCENDING})|${others})\b`,
      'i',
    ),
    isMet: some((clause) => 'sorted' in clause && clause.sorted === sorted),
    advice: `Add a clause with "sorted":"${sorted}", such as {"find":{"column":"Price"},"sorted":"${sorted}","by":"number"}.`,
  }
}

const RULES: Rule[] = [
  {
    words:
      /\b(?:sum of|sums? (?:up )?to|adds? up|added (?:up|together)|(?:is|equals) the total of|plus|minus)\b/i,
    isMet: some((clause) => 'sum' in clause),
    advice:
      'Add a `sum` clause, such as {"find":{"column":"Amount"},"sum":{"text":"${number}","near":{"text":"Total"}}}.',
  },
  direction(
    'asc',
    ASCENDING,
    String.raw`ascending|increasing|a ?(?:to|[-–]) ?z|(?<!reverse[- ])(?:alphabetical|chronological)(?:ly)?(?!.*\b(?:descending|reverse|z to a|first))`,
  ),
  direction(
    'desc',
    DESCENDING,
    'descending|decreasing|z ?(?:to|[-–]) ?a|reverse[- ](?:alphabetical|chronological)(?:ly)?',
  ),
  {
    words:
      /\b(?:sorted|in (?:the (?:right|correct|same|following|expected) |\w+ )?order(?! [#\d…]| (?:to|summary|history|list|table|details?|total|form|confirmation|page)\b)|(?:are|is) (?:ordered|ranked) by)\b/i,
    isMet: some((clause) => 'sorted' in clause || ('are' in clause && clause.are.length > 1)),
    advice:
      'Add a clause such as {"find":{"column":"Name"},"sorted":"asc","by":"text"}, or list the nodes in order with `are`.',
  },
  {
    words:
      /(?:\b(?:no|without|not)|n['’]t) (?:(?!and\b|but\b)\w+ ){0,3}(?:errors?|warnings?|failures?|problems?)\b|\bnothing (?:went|is) wrong\b|\berror-free\b/i,
    isMet: some((clause) => 'noNewText' in clause),
    advice: 'An error can have any wording, so add the clause {"noNewText":true}.',
  },
  {
    words: /\b(?:no|not|none|nothing|never|neither|without|absent|gone)\b|\b\w+n['’]t\b/i,
    isMet: some(
      (clause) =>
        !('count' in clause) || isExhaustive(clause) || matchesOf(clause).some(({ state }) => state),
    ),
    advice: `Add an absence such as ${ABSENT}, or say with \`are\` what is there instead.`,
  },
  {
    words: /\b(?:every|each|all|only)\b/i,
    isMet: some(
      (clause) =>
        isExhaustive(clause) ||
        ('count' in clause &&
          [clause.find.name, clause.find.text, clause.find.has, clause.find.state].every(
            (filter) => filter === undefined,
          )),
    ),
    advice:
      'A count of the nodes that fit misses one that does not. Select them all and list them, as in {"find":{"column":"Status"},"are":[{"text":"Paid"},{"text":"Paid"}]}.',
  },
]

/** Each word for a state: the keys that can show it, and their value. */
const STATES: Record<string, [keys: string[], value: boolean]> = {
  disabled: [['disabled'], true],
  enabled: [['disabled', 'checked', 'pressed'], false],
  checked: [['checked'], true],
  ticked: [['checked'], true],
  unchecked: [['checked'], false],
  unticked: [['checked'], false],
  selected: [['selected', 'checked', 'pressed'], true],
  expanded: [['expanded'], true],
  collapsed: [['expanded'], false],
  pressed: [['pressed'], true],
  focused: [['active'], true],
  invalid: [['invalid'], true],
}
const STATE = new RegExp(
  String.raw`(\bnot |n['’]t |\bno longer )?\b(${Object.keys(STATES).join('|')})\b(?! (?:out|in)\b)`,
  'gi',
)

function stateRule(word: string, isDenied: boolean, anyValue: boolean): Omit<Rule, 'words'> {
  const [keys, plain] = STATES[word]!
  const value = plain !== isDenied
  // A switch that is enabled is on, and one that is disabled may be off.
  const wanted = new Map(keys.map((key) => [key, word === 'enabled' && key !== 'disabled' ? !value : value]))
  if (word === 'disabled') wanted.set('checked', !value)
  const shows = (clause: PinClause): boolean =>
    matchesOf(clause).some(({ state = {} }) =>
      Object.entries(state).some(
        ([key, given]) =>
          wanted.has(key) && (anyValue || (Boolean(given) !== isAbsence(clause)) === wanted.get(key)),
      ),
    )
  return {
    // The text of a drop-down list is its selected option.
    isMet: (pin, found) =>
      pin.some(shows) || (word === 'selected' && found.some(({ role }) => role === 'combobox')),
    advice: `Assert the state, as in {"find":{"name":"Pay"},"are":[{"state":{"${keys[0]}":${value}}}]}.`,
  }
}

/** Why the pin lacks the operator that the claim's words call for, if it does. `claim` has no quotes or names left. */
export function missingOperator(pin: Pin, claim: string, found: readonly PinNode[]): string | undefined {
  // "No box is checked" turns the value round, in more ways than a rule can follow.
  const hasDenial = /\b(?:no(?! longer| errors?)|none|nothing|neither|never|except|only)\b/i.test(claim)
  const demands = [
    ...RULES.flatMap(
      (rule) =>
        rule.words
          .exec(claim)
          ?.slice(0, 1)
          .map((said) => ({ ...rule, said })) ?? [],
    ),
    ...[...claim.matchAll(STATE)].map(([said, denial, word]) => ({
      ...stateRule(word!.toLowerCase(), !!denial, hasDenial),
      said,
    })),
  ]
  // Words that the page itself shows, such as the status "Disabled", are text and no operator.
  const shown = stringsOf(pin.filter((clause) => !isAbsence(clause))).map(wordsOf)
  const unmet = demands.find(
    ({ isMet, said }) => !isMet(pin, found) && !shown.some((words) => words.includes(wordsOf(said))),
  )
  return (
    unmet &&
    `The claim says "${unmet.said}", and the pin does not check that. ${unmet.advice} If the claim does not mean that, reword it.`
  )
}
