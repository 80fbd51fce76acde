import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { usageError } from '@proofrun/results'
import { type CaseFile, CASES_FOLDER, ID_RULE, isCaseId, listCases, sameId } from './folder.ts'

const template = (id: string): string => `---
suites: []
# envs: [staging]     # the only environments that it runs in
# writes: [staging]   # needed if it changes data: where it may
---

# ${id}

## Steps

1. Open the page and look at [T1].

## Targets

### T1

- What: TODO
- Where: TODO
- Identified by: TODO

## Values

\`\`\`yaml
# An entry named after a profile is merged over this one.
default:
  title: TODO
\`\`\`
`

/** Writes a case, by default one to fill in. `name` is an id, after any groups: `checkout/guest-order`. */
export function createCase(root: string, name: string, text?: string): CaseFile {
  const { id, file } = newCaseFile(root, name)
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
  writeFileSync(path.join(root, file), text ?? template(id), { flag: 'wx' })
  return { id, file }
}

/** Where a case of this name would go. It refuses an id that is taken. */
export function newCaseFile(root: string, name: string): CaseFile {
  const parts = name.replace(/\.md$/i, '').split('/')
  const id = parts.at(-1)!
  if (!parts.every(isCaseId) || sameId(id, 'readme'))
    throw usageError(`"${name}" cannot name a case. Give <id> or <group>/<id>, each of ${ID_RULE}.`)
  const taken = listCases(root).find((each) => sameId(each.id, id))
  if (taken) throw usageError(`The case "${id}" exists already, as ${taken.file}.`)
  return { id, file: `${CASES_FOLDER}/${parts.join('/')}.md` }
}
