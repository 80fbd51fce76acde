import { type AttemptResult, formatDuration, shellWord } from '@proofrun/results'
import type { VNode } from 'preact'
import { useContext } from 'preact/hooks'
import { FileLink, Files } from './files.tsx'
import { Command } from './parts.tsx'

/** An attempt's video and traces, and why any that was asked for is missing. */
export function Recordings({ attempt }: { attempt: AttemptResult }): VNode {
  const files = useContext(Files)
  return (
    <>
      {attempt.recordings?.map(({ kind, path, durationMs }) => {
        const href = files.link(path)
        if (!href) return <p class="gap">The {kind} is not with this page.</p>
        if (kind === 'trace') {
          return (
            <div>
              <FileLink path={path}>Download the trace</FileLink>
              <Command label="or, in the run folder:">{`npx playwright-core show-trace ${shellWord(path)}`}</Command>
            </div>
          )
        }
        return (
          <figure>
            {/* A server's policy may block the player, and the link still works then. */}
            <figcaption>
              <FileLink path={path}>Video</FileLink> {durationMs !== undefined && formatDuration(durationMs)}
            </figcaption>
            <video controls preload="none" src={href} aria-label="Video of the test" />
          </figure>
        )
      })}
      {attempt.evidenceStatus?.gaps?.map(({ kind, message, required }) => (
        <p class={required ? 'notice severe' : 'notice'}>
          <b>{required ? `Required ${kind}:` : kind === 'video' ? 'Video:' : 'Trace:'}</b> {message}
        </p>
      ))}
    </>
  )
}
