import path from 'node:path'
import { type Reporter, writeAtomically } from '@proofrun/results'

/**
 * Writes `report.html` and `report.css` into the run folder.
 *
 * @example
 * reporters: [junit(), html()]
 */
export function html(): Reporter {
  return {
    name: 'html',
    async onEnd(run): Promise<void> {
      // Every worker loads the config, and so this file, but only one process renders.
      const { renderReport } = await import('./render.tsx')
      for (const [name, content] of Object.entries(renderReport(run))) {
        writeAtomically(path.join(run.dir, name), content)
      }
    },
  }
}
