import { plural, type ScreenshotResult } from '@proofrun/results'
import type { VNode } from 'preact'
import { Picture } from './files.tsx'
import { Badge, Command, Fold } from './parts.tsx'

export function Comparison({ screenshot, accept }: { screenshot: ScreenshotResult; accept?: string }): VNode {
  const { name, status, baseline, expected, actual, diff, diffPixels } = screenshot
  const note = (
    <>
      <Badge status={status} /> {diffPixels ? plural(diffPixels, 'differing pixel') : ''}
    </>
  )
  return (
    <Fold title={`Screenshot ${name}`} note={note} open={status !== 'matched'}>
      <div class="pictures">
        <Picture path={expected} label="Expected" side="expected" />
        <Picture path={actual} label="Actual" side="actual" />
        <Picture path={diff} label="Difference" />
      </div>
      {status === 'different' && <Slider name={name} />}
      {accept && actual && (status === 'different' || status === 'missing') && (
        <Command label="If the actual picture is right:">{accept}</Command>
      )}
      <p class="muted small">
        Baseline: <code>{baseline}</code>
      </p>
    </Fold>
  )
}

/** The script copies both pictures into the layers, and shows it. */
function Slider({ name }: { name: string }): VNode {
  return (
    <figure class="slider" hidden>
      <figcaption>Drag to compare: expected on the left, actual on the right</figcaption>
      <div class="stage">
        <div class="layer" />
        <div class="layer over" />
        <input
          type="range"
          min="0"
          max="100"
          value="50"
          aria-label={`Share of the expected ${name} to show`}
        />
      </div>
    </figure>
  )
}
