import { addPin, pendingPins, pinsProjectAt } from '@proofrun/sdk/pins'
import { openProjectRun } from '@proofrun/sdk/runs'
import { z } from 'zod'
import { nameInput, runInput, tool } from '../tool.ts'

export const list_pending_pins = tool({
  title: 'List pending pins',
  guide:
    'Each of "pending" has its checkId, criterion, claim, the reason that it is pending, and the accessibility tree that it saw. If the tree bears the claim out, give add_pin a pin for it. If not, the app or the claim is wrong: pin nothing.',
  input: { run: runInput },
  async answer({ run: name }, { root }) {
    const run = await openProjectRun(root, name)
    return { data: { run: run.name, pending: pendingPins(root, run) } }
  },
})

export const add_pin = tool({
  title: 'Add a pin',
  guide: `A pin restates a claim from list_pending_pins as clauses over the accessibility tree, which must all hold. It is saved only if it holds on the page that the check saw, can fail, and has each value of the claim; a refusal says what to change. Select by identity, then state the value. Clauses:
{"find":QUERY,"are":[MATCH,…]} exactly these nodes, in order
{"find":QUERY,"count":2} so many; 0 is absence
{"find":QUERY,"sum":QUERY} these numbers add up to that one
{"find":QUERY,"sorted":"asc"|"desc","by":"number"|"date"|"text"}
{"url":"/cart"} {"title":"Cart"} {"noNewText":true} the last pins "no error"
MATCH: any of role, name, text, has (text of something inside), state ({"checked":true}).
QUERY: a MATCH that may also have within: QUERY, near: QUERY, column: "Header".
A string matches a whole text, in any case. {number} and {word} stand for a token that varies, {name} for a value of the check.
"Order #1003 is refunded": [{"find":{"column":"Status","near":{"text":"#1003"}},"are":[{"text":"Refunded"}]}]`,
  destructive: true,
  input: {
    checkId: nameInput.describe('From list_pending_pins'),
    criterion: nameInput.optional().describe('Which claim, of a check that has several'),
    pin: z.array(z.looseObject({})).describe('The clauses'),
    run: runInput,
  },
  async answer({ run, ...request }, { root }) {
    const data = addPin(await pinsProjectAt(root), await openProjectRun(root, run), request)
    const refused = 'refusal' in data
    return {
      data,
      refused,
      notes: [refused ? 'Refused, and nothing was written.' : 'Next: start_run, to see it replay.'],
    }
  },
})
