import { type Failure, formatLocation, truncate } from '@proofrun/results'
import type { ComponentChildren, VNode } from 'preact'

const MAX_MESSAGE = 20_000
const MAX_LINE = 500

export function FailureView({ failure }: { failure: Failure }): VNode {
  const { message, location, details } = failure
  const frames = details?.stack ?? (location ? [location] : [])
  return (
    <div class="failure">
      <pre class="message">
        <b class="class">{failure.class}</b>
        {'\n'}
        {coloured(truncate(message, MAX_MESSAGE), /^(Expected\b[^:\n]*:.*)|^(Received\b[^:\n]*:.*)/gm, [
          'wanted',
          'got',
        ])}
      </pre>
      {(details?.codeFrame ?? frames[0]) && (
        <pre class="frame">
          {details?.codeFrame?.split('\n').map((line) => (
            <span class={line.trimStart().startsWith('>') ? 'line current' : 'line'}>
              {coloured(`${truncate(line, MAX_LINE)}\n`, CODE, ['muted', 'string', 'keyword'])}
            </span>
          ))}
          {frames.map((frame) => (
            <span class="line muted">{`at ${formatLocation(frame)}\n`}</span>
          ))}
        </pre>
      )}
    </div>
  )
}

/** A line's gutter, its strings and its commonest keywords. */
const CODE = /^([\s>\d]*\|)|('[^']*'|"[^"]*"|`[^`]*`)|\b(async|await|const|let|return|throw|new|if|for)\b/g

/** Gives what each group of `pattern` matches the class at the group's place. Groups must not nest. */
function coloured(text: string, pattern: RegExp, classes: string[]): ComponentChildren {
  return text.split(pattern).map((part, index) => {
    const name = classes[(index % (classes.length + 1)) - 1]
    return part && name ? <span class={name}>{part}</span> : part
  })
}
