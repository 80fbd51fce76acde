import type { Healing } from '@proofrun/results'
import type { VNode } from 'preact'

/** The actions of an `ai.act` that changed when it healed. */
export function HealingView({ healing: { instruction, before, after } }: { healing: Healing }): VNode {
  return (
    <div>
      <p class="requirement">{instruction}</p>
      <div class="beside even">
        <p class="pin bad">
          <b>Before:</b> {before.join('\n') || 'Nothing.'}
        </p>
        <p class="pin good">
          <b>After:</b> {after.join('\n') || 'Nothing.'}
        </p>
      </div>
    </div>
  )
}
