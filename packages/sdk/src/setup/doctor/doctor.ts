import path from 'node:path'
import { messageOf } from '@proofrun/results'
import type { RunnerName } from '../../project/runner-names.ts'
import { readOptions } from '../../project/options.ts'
import { loadConfig, type Project } from '../../project/project.ts'
import { placeOf } from '../../project/root.ts'
import { readSecrets } from '../../project/secrets.ts'
import { credentialsOf } from '../../project/targets.ts'
import { runCommand } from '../run-command.ts'
import { type Check, errorOf, type Finding, ok, type Subject, warning } from './check.ts'
import { checkIgnoreRules } from './ignore.ts'
import { checkBrowsers, checkFfmpeg, checkNode } from './machine.ts'
import { checkModel } from './model.ts'
import { checkCaseFiles, checkGenerated, checkKnowledge, checkProfiles, checkTests } from './project.ts'
import { checkRunner } from './runner.ts'

export interface DoctorOptions {
  runner?: RunnerName
  /** Sends the model one question, which its provider may charge for. */
  askModel?: boolean
  /** Hears the name of each check as it starts. */
  onProgress?: (check: string) => void
}

export interface Diagnosis {
  root: string
  /** False if any check is an error. */
  ok: boolean
  checks: Check[]
  next: string
}

/** Loads as much of the project as it can, and says what stopped it. */
async function load(root: string): Promise<{ subject: Subject; findings: Finding[] }> {
  const place = placeOf(root)
  const name = place.configFile && path.basename(place.configFile)
  let config: Project['config'] | undefined
  let project: Project | undefined
  const findings: Finding[] = []
  try {
    config = await loadConfig(place.configFile)
    const secrets = readSecrets(root, config.secrets, credentialsOf(config.targets))
    project = { ...place, config, secrets, outputDir: path.resolve(root, config.outputDir) }
    findings.push(ok(name ? `${name} loads` : 'There is no config, so the defaults apply'))
    const unset = config.secrets.env?.filter((each) => !process.env[each] && !config?.secrets.file) ?? []
    for (const each of unset)
      findings.push(
        warning(`The secret ${each} has no value, so tests that use it fail.`, `Set the variable ${each}.`),
      )
  } catch (thrown) {
    findings.push(errorOf(messageOf(thrown), config ? 'Correct that secret.' : `Correct ${name}.`))
  }
  try {
    readOptions(process.env)
  } catch (thrown) {
    findings.push(errorOf(messageOf(thrown), 'Correct or unset that variable.'))
  }
  const subject = { root, project, config: config ?? (await loadConfig(undefined)), isConfigBroken: !config }
  return { subject, findings }
}

/** Checks a project and the machine. It changes nothing, and a check that throws is one more finding. */
export async function doctor(
  root: string,
  { runner, askModel = false, onProgress }: DoctorOptions = {},
): Promise<Diagnosis> {
  const { subject, findings: ofConfig } = await load(root)
  const table: [
    name: string,
    look: (subject: Subject) => Finding[] | Promise<Finding[]>,
    ifThrown: string,
  ][] = [
    ['node', () => checkNode(), 'Install Node 22.'],
    ['runner', () => checkRunner(subject, runner), 'Correct that file.'],
    ['config', () => ofConfig, 'Correct the Proofrun config.'],
    ['tests', checkTests, 'Correct testMatch in the Proofrun config.'],
    ['browser', checkBrowsers, 'Correct `targets` in the Proofrun config.'],
    ['ffmpeg', checkFfmpeg, 'Correct PROOFRUN_FFMPEG_PATH.'],
    ['profiles', checkProfiles, 'Correct profiles.yaml, or the key of the Proofrun config that is named.'],
    ['cases', checkCaseFiles, 'Make the files in cases/ readable.'],
    ['ignore', checkIgnoreRules, 'Make the folders of the project readable.'],
    ['model', () => checkModel(subject, askModel), 'Correct `ai` in the Proofrun config.'],
    ['knowledge', checkKnowledge, 'Make the records readable.'],
    ['generated', checkGenerated, 'Correct that file.'],
  ]
  const mask = (text: string): string => subject.project?.secrets.mask(text) ?? text
  const checks: Check[] = []
  for (const [name, look, ifThrown] of table) {
    onProgress?.(name)
    const findings = await (async () => look(subject))().catch((thrown: unknown) => [
      errorOf(messageOf(thrown), ifThrown),
    ])
    for (const finding of findings) {
      const message = mask(finding.message)
      checks.push(
        finding.fix === undefined
          ? { name, ...finding, message }
          : { name, ...finding, message, fix: mask(finding.fix) },
      )
    }
  }
  const isOk = checks.every(({ status }) => status !== 'error')
  return {
    root,
    ok: isOk,
    checks,
    next: isOk ? await runCommand(root, subject.config, runner) : 'npx proofrun doctor',
  }
}
