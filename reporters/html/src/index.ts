import path from 'node:path'
import { type Reporter, type Run, writeAtomically } from '@proofrun/results'

// Every worker loads the config, and so this file, but only one process renders.
const renderer = (): Promise<typeof import('./render.tsx')> => import('./render.tsx')

/**
 * Writes `report.html`, with its styles and script, into the run folder.
 *
 * @example
 * reporters: [junit(), html()]
 */
export function html(): Reporter {
  return {
    name: 'html',
    async onEnd(run): Promise<void> {
      await writeReport(run, run.result.runId)
    },
  }
}

/** Gives the page's path. `runName` names the run in the commands that the page shows. */
export async function writeReport(run: Run, runName: string): Promise<string> {
  for (const [name, content] of Object.entries((await renderer()).renderReport(run, runName))) {
    writeAtomically(path.join(run.dir, name), content)
  }
  return path.join(run.dir, 'report.html')
}

/** Writes a page that needs no other file, and gives the number of images for which it had no room. */
export async function writeSingleFile(
  run: Run,
  runName: string,
  { file, imageBytes }: { file: string; imageBytes: number },
): Promise<number> {
  const { page, leftOut } = (await renderer()).renderSingleFile(run, runName, imageBytes)
  writeAtomically(file, page)
  return leftOut
}
