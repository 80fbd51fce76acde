/** An answer, or any other JSON that a planner might give. */
type Answer = object | string

export const button = (name: string, more?: object): object => ({ role: 'button', name, ...more })
export const click = (target: object): object => ({ action: 'click', target })
export const fill = (name: string, value: string): object => ({
  action: 'fill',
  target: { role: 'textbox', name },
  value,
})
export const DONE = { action: 'done' }

/**
 * The source of a planner that gives an instruction's answers by the length of the history, and then the last again.
 * It appends each request to `asked.jsonl`.
 */
export const scriptedPlanner = (scripts: Record<string, Answer[]>): string => `
import { appendFileSync } from 'node:fs'
const SCRIPTS = ${JSON.stringify(scripts)}
export const planner = (request) => {
  appendFileSync('asked.jsonl', JSON.stringify(request) + '\\n')
  const answers = SCRIPTS[request.instruction]
  return answers[request.history.length] ?? answers.at(-1)
}`
