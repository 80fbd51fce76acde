import { type Failure, formatLocation, truncate } from '@proofrun/results'
import type { VNode } from 'preact'

const MAX_MESSAGE = 20_000

export function FailureView({ failure }: { failure: Failure }): VNode {
  const { message, location, details } = failure
  const frames = details?.stack ?? (location ? [location] : [])
  return (
    <div class="failure">
      <pre class="message">
        <b class="class">{failure.class}</b>
        {`\n${truncate(message, MAX_MESSAGE)}`}
      </pre>
      {(details?.codeFrame ?? frames[0]) && (
        <pre class="frame">
          {details?.codeFrame?.split('\n').map((line) => (
            <span class={line.trimStart().startsWith('>') ? 'line current' : 'line'}>{`${line}\n`}</span>
          ))}
          {frames.map((frame) => (
            <span class="line muted">{`at ${formatLocation(frame)}\n`}</span>
          ))}
        </pre>
      )}
    </div>
  )
}
