import { aiExtension } from '@proofrun/ai'
import { BrowserPool, type Host, Locks, type MapFrame, Sources } from '@proofrun/core'
import {
  casesExtension,
  gateExtension,
  journalExtension,
  loginsExtension,
  profilesExtension,
  writesExtension,
} from '@proofrun/profiles'
import { type Failure, relativePath } from '@proofrun/results'
import { visualExtension } from '@proofrun/visual'
import type { Handoff } from '../coordinator/handoff.ts'
import { COLLECTED } from '../launch/link.ts'
import { brieferOf } from '../learning/briefer.ts'
import { pinsModeOf } from '../project/options.ts'
import type { Project } from '../project/project.ts'
import { recordingExtension } from '../recording/extension.ts'
import { DIST } from '../wiring/index.ts'
import { a11yExtension } from './a11y/extension.ts'
import { appsExtension } from './apps.ts'
import { driverFor } from './drivers.ts'
import { filtersExtension } from './filters.ts'
import { watchFirstLaunch } from './first-launch.ts'
import { hostChecksExtension } from './host-checks.ts'
import { prepareExtension } from './prepare.ts'
import { strictDiagnosticsExtension } from './strict-diagnostics.ts'
import { arrangeVariants } from './variants.ts'

/** What only the runner knows about a worker. */
export interface WorkerFacts {
  tempDir: string
  /** From 0. */
  slot: number
  mapFrame?: MapFrame
}

/** Puts the drivers and the extensions together for core. */
export function composeHost(
  handoff: Handoff,
  { config, secrets, root, outputDir }: Project,
  { tempDir, slot, mapFrame }: WorkerFacts,
  own: Pick<Host, 'emit' | 'guard' | 'stopSignal'>,
  onNoBrowser: (failure: Failure) => void,
): Host {
  const { options, profiles } = handoff
  const { variants, pools, obstacles } = arrangeVariants(
    config,
    profiles,
    options.target,
    (selected) => new BrowserPool(watchFirstLaunch(driverFor(selected, options, tempDir), onNoBrowser)),
  )
  const apps = Object.values(config.apps ?? {})
  const appProfiles = profiles.all.filter(
    ({ id, env }) => env === profiles.env && apps.some(({ profile }) => profile === id),
  )
  const sites = [...apps, ...appProfiles].filter(({ baseURL }) => baseURL !== undefined)
  return {
    ...own,
    runDir: handoff.runDir,
    workerSlot: slot,
    timeouts: config.timeouts,
    retries: config.retries,
    overlap: config.overlap,
    requireAssertions: config.requireAssertions,
    use: config.use,
    locks: new Locks(tempDir),
    secrets,
    variants,
    sources: new Sources({ root, ownFolder: DIST, secrets, mapFrame }),
    pools,
    extensions: [
      casesExtension(root),
      filtersExtension(handoff),
      profilesExtension(profiles),
      appsExtension(config.apps ?? {}, obstacles),
      gateExtension(profiles, { ...options, readOnlyRequests: config.readOnlyRequests, sites }),
      writesExtension(profiles, options),
      journalExtension({ outputDir, runDir: handoff.runDir, env: profiles.env, pid: handoff.coordinatorPid }),
      loginsExtension([...profiles.selected, ...appProfiles], {
        root,
        tempDir,
        script: config.signin && { signin: config.signin, file: relativePath(root, handoff.configFile!) },
      }),
      prepareExtension(config.prepare, profiles.selected),
      aiExtension({
        config: config.ai,
        root,
        tempDir,
        profiles: profiles.all.map(({ id }) => id),
        targets: Object.keys(config.targets ?? {}),
        origins: Object.fromEntries(
          [...appProfiles, ...profiles.selected].map(({ id, origins }) => [id, origins]),
        ),
        pins: pinsModeOf(options),
        briefer: config.knowledge && brieferOf(root, config.knowledge),
      }),
      visualExtension({ config: config.screenshots, root, update: options.updateBaselines }),
      hostChecksExtension(handoff.hostChecks),
      strictDiagnosticsExtension(config.diagnostics),
      recordingExtension(config, options, { root, tempDir }),
      a11yExtension(config.diagnostics.a11y),
      // Last, so that a test which is skipped anyway keeps its own reason.
      handoff.collectOnly ? { plan: () => ({ skip: COLLECTED }) } : {},
    ],
  }
}
