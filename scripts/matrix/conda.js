import { rmSync } from 'node:fs'
import { step, stop, works } from '../process.js'

/**
 * Installs a package of conda-forge in `folder`, anew.
 * @param {string} spec
 * @param {string} folder
 * @param {string} otherwise What is needed and how else to provide it, as the start of a sentence.
 */
export function fetchFromCondaForge(spec, folder, otherwise) {
  if (!works(['micromamba', '--version'])) {
    stop(
      `${otherwise}, or install micromamba, which fetches it from conda-forge: ` +
        'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    )
  }
  rmSync(folder, { recursive: true, force: true })
  const channel = ['--override-channels', '-c', 'conda-forge']
  step(`Fetching ${spec}`, ['micromamba', 'create', '-qy', '-p', folder, ...channel, spec])
}
