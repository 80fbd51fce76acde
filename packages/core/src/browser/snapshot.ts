import type { DriverPage, TreeOptions } from '../ports/driver.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { normalizeText } from '../show.ts'
import type { LocatorSteps } from './steps.ts'
import { nodesOf, type TreeNode, withoutPasswords } from './tree.ts'

/** What masking needs of a tab, so that a page outside any test can be read too. */
export interface ShownPage {
  driver?: DriverPage
  session: { host: { secrets: Secrets }; passwords: Set<string> }
}

/** The accessibility tree of an open page, without passwords and with secrets masked. */
export async function treeOf(
  { driver, session }: ShownPage,
  steps: LocatorSteps | undefined,
  options: TreeOptions,
): Promise<TreeNode[]> {
  let tree = await driver!.tree(steps, options)
  if (nodesOf(tree).some((node) => node.role === 'textbox' && node.text)) {
    for (const password of await driver!.passwords()) session.passwords.add(password)
    tree = withoutPasswords(
      tree,
      new Set([...session.passwords].flatMap((each) => [each, normalizeText(each)])),
    )
  }
  return session.host.secrets.maskData(tree)
}
