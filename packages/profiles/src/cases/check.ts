import { suggest } from '@proofrun/core'
import { type Profile, readProfiles } from '../file.ts'
import type { Finding, Mistake } from '../source.ts'
import { isAnchorKey } from '../yaml.ts'
import { type Case, ID_RULE, isCaseId, listCases, readCase } from './folder.ts'
import { DEFAULT_ENTRY, valuesFor } from './values.ts'

export interface CaseCheck {
  cases: { id: string; file: string }[]
  findings: Finding[]
}

type Place = Pick<Profile, 'id' | 'env'>

function environmentMistakes({ options, lineOf }: Case, profiles: Place[]): Mistake[] {
  const known = profiles.map(({ env }) => env)
  const unknown = (['envs', 'writes'] as const).flatMap((key) =>
    (options[key] ?? []).flatMap((env, index) => {
      if (known.includes(env)) return []
      const message = `"${key}" names "${env}", which is the environment of no profile.${suggest(env, known)}`
      return { line: lineOf([key, index]), message }
    }),
  )
  const { envs, writes = [] } = options
  if (!envs || writes.length === 0 || writes.some((env) => envs.includes(env))) return unknown
  const message = '"writes" and "envs" share no environment, so the tests of this case run nowhere.'
  return [...unknown, { line: lineOf(['writes']), message }]
}

function valueMistakes({ values, options: { envs, writes }, mistakes }: Case, profiles: Place[]): Mistake[] {
  if (!values) return []
  const known = [DEFAULT_ENTRY, ...profiles.map(({ id }) => id)]
  const unknown = [...values.entries.keys()]
    .filter((name) => !known.includes(name) && !isAnchorKey(name))
    .map((name) => ({
      line: values.lineOf([name]),
      message: `there is no profile "${name}".${suggest(name, known)}`,
    }))
  // With a mistake it is not known where the case runs, or with what.
  if (mistakes.length > 0) return unknown
  const running = profiles.filter(({ env }) =>
    [envs, writes].every((list) => !list?.length || list.includes(env)),
  )
  return [...unknown, ...running.flatMap(({ id }) => valuesFor(values, id).mistakes)]
}

const placesOf = async (root: string): Promise<Place[]> =>
  (await readProfiles(root)) ?? [{ id: 'default', env: 'local' }]

function mistakesIn(document: Case, profiles: Place[]): Mistake[] {
  const mistakes = [
    ...document.mistakes,
    ...document.targetMistakes,
    ...environmentMistakes(document, profiles),
    ...valueMistakes(document, profiles),
  ]
  // A mistake in the default entry is found once for each profile.
  return [...new Map(mistakes.map((each) => [`${each.line} ${each.message}`, each])).values()]
}

/** What `checkCases` would find in a document, whatever its name. */
export const checkCase = async (root: string, document: Case): Promise<Mistake[]> =>
  mistakesIn(document, await placesOf(root))

/** Everything that is wrong with a project's cases, by file and line. */
export async function checkCases(root: string): Promise<CaseCheck> {
  const profiles = await placesOf(root)
  const cases = listCases(root)
  const firstFiles = new Map(cases.toReversed().map(({ id, file }) => [id.toLowerCase(), file]))
  const findings = cases.flatMap(({ id, file }) => {
    const document = readCase(root, { id, file })
    const first = firstFiles.get(id.toLowerCase())
    const mistakes = [
      ...(isCaseId(id) ? [] : [{ line: 1, message: `the file's name is not a case id: ${ID_RULE}.` }]),
      ...(first === file
        ? []
        : [{ line: 1, message: `the id "${id}" is also that of ${first}. Rename one.` }]),
      ...mistakesIn(document, profiles),
    ]
    return mistakes.map((each) => ({ file, ...each })).toSorted((a, b) => a.line - b.line)
  })
  return { cases, findings }
}
