import path from 'node:path'
import { relativePath } from '@proofrun/results'
import { RUNNER_TITLES, type RunnerName } from '../../project/runner-names.ts'
import { placeOf } from '../../project/root.ts'
import { addCommand, installedIn, layoutOf } from '../layout.ts'
import { chooseRunner, versionFault } from '../runner/find.ts'
import { planWiring } from '../runner/wire.ts'
import { error, type Finding, orOk, type Subject, warning } from './check.ts'

export function checkRunner({ root }: Subject, wanted: RunnerName | undefined): Finding[] {
  const layout = layoutOf(root)
  const runner = chooseRunner(layout, wanted)
  const { name, version, configs, wiredIn } = runner
  const title = `${RUNNER_TITLES[name]} ${version}`
  const findings: Finding[] = []
  const fault = versionFault(layout, runner)
  if (fault) findings.push((fault.isTooOld ? error : warning)(fault.message, fault.fix))
  if (!installedIn(root, 'proofrun'))
    findings.push(
      error('The project cannot import Proofrun.', addCommand(layout, '<its tarball or git URL>')),
    )
  if (configs.length > 1) {
    const names = configs.map((file) => relativePath(root, file)).join(' and ')
    findings.push(error(`Jest refuses to choose between ${names}.`, 'Keep one of them.'))
  }
  if (wiredIn) return orOk(findings, `${title}, wired in ${relativePath(root, wiredIn)}`)

  const config = path.basename(placeOf(root).configFile ?? 'proofrun.config.ts')
  const byHand = planWiring(layout, runner, { config, vitest: '' }).find(({ action }) => action === 'manual')
  const fix = byHand
    ? `${byHand.file}: ${byHand.note}`
    : `npx proofrun init${wanted ? ` --runner ${wanted}` : ''}`
  return [...findings, error(`The config of ${title} does not use Proofrun, so no e2e file runs.`, fix)]
}
