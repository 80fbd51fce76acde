import { printable } from '@proofrun/results'
import { isSet } from '@proofrun/sdk/project'

const ERASE_LINE = '\r\u001b[K'

interface Screen {
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown }
  env: NodeJS.ProcessEnv
}

/** Says how far the work is: a count, or the part that is being done. */
export type Advance = (doneOrPart: number | string, total?: number) => void

/**
 * Shows one line on a terminal's stderr while `work` goes on, and erases it after. CI and pipes get nothing.
 * Print the answer once this has resolved.
 */
export async function withProgress<Value>(
  label: string,
  work: (advance: Advance) => Value | Promise<Value>,
  { stream, env }: Screen = { stream: process.stderr, env: process.env },
): Promise<Value> {
  if (!stream.isTTY || isSet(env.CI) || env.TERM === 'dumb') return work(() => {})
  const start = performance.now()
  let detail = '…'
  let isOver = false
  function draw(): void {
    if (isOver) return
    const seconds = Math.floor((performance.now() - start) / 1000)
    const line = printable(`${label}${detail}${seconds > 0 ? ` (${seconds} s)` : ''}`).replaceAll(/\s/g, ' ')
    // A line that wrapped could not be erased.
    stream.write(ERASE_LINE + line.slice(0, (stream.columns || 80) - 1))
  }
  // At once, since work that never yields would keep a timer from firing.
  draw()
  const clock = setInterval(draw, 1000).unref()
  try {
    return await work((done, total) => {
      detail = `: ${done}${total === undefined ? '' : ` of ${total}`}`
      draw()
    })
  } finally {
    isOver = true
    clearInterval(clock)
    stream.write(ERASE_LINE)
  }
}
