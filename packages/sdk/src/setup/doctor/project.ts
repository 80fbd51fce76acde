import path from 'node:path'
import { KNOWLEDGE_FOLDER, loadKnowledge } from '@proofrun/knowledge'
import { checkCases, findingText, readLogin, readProfiles, selectProfiles } from '@proofrun/profiles'
import { firstLine, plural } from '@proofrun/results'
import { skills } from '../generated/agents.ts'
import { presentStarters } from '../generated/present.ts'
import { isStamped, stateOf } from '../generated/stamp.ts'
import { workflow, workflowFile } from '../generated/workflow.ts'
import { layoutOf } from '../layout.ts'
import { testFilesIn } from '../test-files.ts'
import { error, type Finding, NEEDS_CONFIG, ok, orOk, type Subject, skipped, warning } from './check.ts'

export async function checkTests({ root, config, isConfigBroken }: Subject): Promise<Finding[]> {
  if (isConfigBroken) return [NEEDS_CONFIG]
  const { length } = await testFilesIn(root, config.testMatch)
  if (length > 0) return [ok(plural(length, 'e2e file'))]
  const fix = config.testMatch
    ? 'Correct testMatch in the Proofrun config, or write a test that it covers.'
    : 'npx proofrun init'
  return [warning('There is no e2e file.', fix)]
}

export async function checkProfiles({ root, config }: Subject): Promise<Finding[]> {
  const profiles = await readProfiles(root)
  if (config.defaultEnv !== undefined) selectProfiles(profiles, {}, config)
  if (!profiles) return [skipped('There is no profiles.yaml, so tests run as one profile.')]
  const findings = profiles.flatMap((profile) => {
    const isUsable = config.allowProduction || !(profile.production || profile.env === 'production')
    if (!profile.account || config.signin || !isUsable) return []
    const login = readLogin(root, profile)
    return login.state === 'saved'
      ? []
      : warning(`${profile.id}: ${login.reason}.`, `npx proofrun signin ${profile.id}`)
  })
  return orOk(findings, plural(profiles.length, 'profile'))
}

export async function checkCaseFiles({ root }: Subject): Promise<Finding[]> {
  if (
    await readProfiles(root).then(
      () => false,
      () => true,
    )
  )
    return [skipped('Not checked, because profiles.yaml does not load.')]
  const { cases, findings } = await checkCases(root)
  if (cases.length === 0) return [skipped('There are no cases.')]
  return orOk(
    findings.map((each) => error(findingText(each), `Correct line ${each.line} of ${each.file}.`)),
    plural(cases.length, 'case'),
  )
}

export function checkKnowledge({ root }: Subject): Finding[] {
  const { records, damaged } = loadKnowledge(root)
  if (records.length + damaged.length === 0) return [skipped(`There are no records in ${KNOWLEDGE_FOLDER}.`)]
  return orOk(
    damaged.map(({ file, problem }) =>
      warning(
        `Runs skip ${file}. ${firstLine(problem)}`,
        'Correct the file, or restore it from version control.',
      ),
    ),
    plural(records.length, 'record'),
  )
}

export async function checkGenerated({ root }: Subject): Promise<Finding[]> {
  const layout = layoutOf(root)
  const shipped = skills(root)
  // The workflow follows the config and the profiles, whose faults other checks report.
  const workflows = isStamped(path.join(root, workflowFile(layout)))
    ? await workflow(layout).then(
        (each) => [each],
        () => [],
      )
    : []
  const all = [...Object.values(presentStarters(layout)).filter(Boolean), ...workflows, ...shipped]
  const findings = all.flatMap((each) => {
    const state = stateOf(root, each)
    if (state === 'outdated') return warning(`${each.file} is out of date.`, 'npx proofrun init --update')
    // The other files are there to be edited. An old skill may name tools that have changed.
    if (state !== 'diverged' || !shipped.includes(each)) return []
    return warning(
      `${each.file} was edited, and Proofrun has a newer one.`,
      `Take that with \`npx proofrun init --force ${each.file}\`, or keep yours by deleting its "Written by" line.`,
    )
  })
  return orOk(findings, 'No generated file is out of date')
}
