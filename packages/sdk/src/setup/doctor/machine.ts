import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { errorCode, firstLine, messageOf } from '@proofrun/results'
import { deviceOf } from '../../project/device.ts'
import { readOptions, type RunOptions, variableOf } from '../../project/options.ts'
import { selectTargets } from '../../project/targets.ts'
import { FFMPEG_ADVICE } from '../../recording/ffmpeg.ts'
import { driverFor } from '../../worker/drivers.ts'
import { isOlder } from '../runner/find.ts'
import { error, errorOf, type Finding, ok, type Subject, skipped, warning } from './check.ts'

const OLDEST_NODE = '20.19'

/** One option alone, so that a mistake in another does not stop this check. */
const optionsOf = (name: keyof RunOptions): RunOptions =>
  readOptions({ [variableOf(name)]: process.env[variableOf(name)] })

export function checkNode(version: string = process.versions.node): Finding[] {
  // These cannot require() an ES module, though they are newer than 20.19.
  const isBetween = !isOlder(version, '21') && isOlder(version, '22.12')
  if (!isOlder(version, OLDEST_NODE) && !isBetween) return [ok(`Node ${version}`)]
  return [
    error(
      `Node ${version} cannot require() an ES module, which Proofrun needs.`,
      `Install Node ${OLDEST_NODE} or a later 20, or Node 22.12 or later.`,
    ),
  ]
}

async function startBrowser({ config }: Subject, name: string | undefined): Promise<Finding> {
  const selected = selectTargets(config.targets, name === undefined ? undefined : [name])[0]!
  const { target } = selected
  deviceOf(selected)
  // A session elsewhere may cost money.
  if (target.driver === 'own' || (target.driver === 'webdriver' ? target.url : target.connect))
    return skipped('Not started, because it is remote or has a driver of your own.')
  const tempDir = mkdtempSync(path.join(os.tmpdir(), 'proofrun-doctor-'))
  try {
    const browser = await driverFor(selected, optionsOf('browserPath'), tempDir).launch()
    const { info } = browser
    await browser.close()
    return ok(`${info.name} ${info.version} starts`)
  } finally {
    rmSync(tempDir, { recursive: true, force: true, maxRetries: 3 })
  }
}

export async function checkBrowsers(subject: Subject): Promise<Finding[]> {
  const { targets } = subject.config
  const findings: Finding[] = []
  for (const name of targets ? Object.keys(targets) : [undefined]) {
    const finding = await startBrowser(subject, name).catch((thrown: unknown) =>
      errorOf(
        messageOf(thrown),
        'Install the browser and its driver, or correct `targets` in the Proofrun config.',
      ),
    )
    findings.push(name ? { ...finding, message: `${name}: ${finding.message}` } : finding)
  }
  return findings
}

export async function checkFfmpeg({ root, config: { recording } }: Subject): Promise<Finding[]> {
  const { ffmpegPath } = optionsOf('ffmpegPath')
  const program = ffmpegPath === undefined ? 'ffmpeg' : path.resolve(root, ffmpegPath)
  const fault = await promisify(execFile)(program, ['-hide_banner', '-encoders'], { timeout: 30_000 }).then(
    ({ stdout }) => (/\blibx264\b/.test(stdout) ? undefined : 'has no libx264'),
    (thrown: unknown) =>
      errorCode(thrown) === 'ENOENT' ? 'was not found' : `did not run (${firstLine(messageOf(thrown))})`,
  )
  if (!fault) return [ok('ffmpeg can encode videos')]
  if (recording === 'off')
    return [skipped(`${program} ${fault}. Only \`recording\` needs it, and that is off.`)]
  return [
    (recording === 'required' ? error : warning)(
      `${program} ${fault}, so no video can be kept.`,
      FFMPEG_ADVICE,
    ),
  ]
}
