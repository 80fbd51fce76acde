import type { PlannedTest } from '@proofrun/results'
import type { Host, Variant } from '../host.ts'
import { focusedIn, type Group, groupsOf, type Options, type TestCase, testsIn } from './tree.ts'

/** One test under one profile and target. */
export interface Entry {
  test: TestCase
  variant: Variant
  identity: PlannedTest
  /** The title that the runner shows. */
  title: string
  /** Its own options over those of its groups. */
  options: Options
  marks: TestCase['marks']
  /** False when an option such as `grep` leaves it out. */
  wanted: boolean
  /** False when a `.only` elsewhere in the file leaves it out. */
  focused: boolean
}

const TAG_IN_TITLE = /(?<=^|\s)@\S+/g

/** Every test of a file under every profile and target, in declaration order, each with its id. */
export function entriesOf(host: Host, root: Group): Entry[] {
  const only = focusedIn(root)
  const focused = new Set(only.length > 0 ? only.flatMap(testsIn) : testsIn(root))
  const { file } = root.location
  const taken = new Set<string>()
  const ordinals = new Map<string, number>()

  return testsIn(root).flatMap((test) => {
    const nodes = [...groupsOf(test), test]
    const titles = nodes.flatMap(({ title }) => (title === undefined ? [] : host.secrets.mask(title)))
    const name = titles.pop()!
    const prefix = [file, ...titles, ''].join(' > ')
    const given = Object.assign({}, ...nodes.map((node) => node.options)) as Options
    const options = host.extensions.reduce<Options>((sofar, each) => each.expand?.(sofar) ?? sofar, given)
    options.annotation = nodes.flatMap((node) => node.options.annotation ?? [])
    const written = [...titles, name].join(' ').match(TAG_IN_TITLE) ?? []
    const tags = [...new Set([...written, ...nodes.flatMap((node) => node.options.tag ?? [])])]

    let unique = name
    for (let ordinal = ordinals.get(prefix + name) ?? 1; taken.has(prefix + unique);) {
      ordinals.set(prefix + name, ++ordinal)
      unique = `${name} (${ordinal})`
    }
    taken.add(prefix + unique)

    return host.variants.map((variant): Entry => {
      const title = variant.label === undefined ? unique : `${unique} [${variant.label}]`
      const identity = {
        testId: prefix + title,
        name,
        file,
        location: test.location,
        describePath: titles,
        profile: variant.profile,
        ...(variant.target !== undefined && { target: variant.target }),
        ...(tags.length > 0 && { tags }),
      }
      const writtenId =
        [file, ...nodes.flatMap((node) => node.title ?? [])].join(' > ') + title.slice(name.length)
      const decisions = host.extensions.map(
        (extension) => extension.plan?.(identity, options, writtenId) ?? {},
      )
      const hostChecks = decisions.flatMap((decision) => decision.hostChecks ?? [])
      Object.assign(identity, ...decisions.map(({ facts }) => facts))
      const skips = decisions.flatMap(({ skip }) =>
        skip === undefined ? [] : { type: 'skip' as const, reason: skip },
      )
      return {
        test,
        variant,
        identity: { ...identity, ...(hostChecks.length > 0 && { hostChecks }) },
        title,
        options,
        marks: [...nodes.flatMap((node) => node.marks), ...skips],
        wanted: !decisions.some((decision) => decision.omit),
        focused: focused.has(test),
      }
    })
  })
}

export function skipReasonOf({ marks }: Entry): string | undefined {
  const mark = marks.find(({ type }) => type === 'skip' || type === 'fixme')
  return mark && (mark.reason ?? `test.${mark.type}`)
}
