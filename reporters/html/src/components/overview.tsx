import {
  caveatsOf,
  describeLeftovers,
  formatLocation,
  plural,
  type Result,
  type TestResult,
  titleOf,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { type Entry, groupBy } from '../entries.ts'
import { Command, Mark } from './parts.tsx'
import { hintOf } from './test.tsx'
import { Totals } from './totals.tsx'

const MAX_CAUSES = 5
const MAX_CAVEATS = 8

interface Props {
  result: Result
  entries: Entry[]
}

/** What stands between the run and shipping, before any one test. */
export function Overview({ result, entries }: Props): VNode {
  return (
    <>
      <Leftovers result={result} />
      <div class="overview">
        <Causes entries={entries.filter(({ section }) => section === 'problems')} />
        <Grid result={result} entries={entries} />
      </div>
      <Caveats caveats={caveatsOf(result)} />
    </>
  )
}

function causeOf(test: TestResult): string {
  const { failure } = test
  return failure?.location ? `${failure.class} ${formatLocation(failure.location)}` : hintOf(test)
}

/** Failures at one line of code, or with no line and one message, the commonest first. */
function Causes({ entries }: { entries: Entry[] }): VNode | null {
  if (entries.length < 2) return null
  const causes = [...groupBy(entries, causeOf).values()].toSorted((a, b) => b.length - a.length)
  return (
    <section class="card panel">
      <h2>What went wrong</h2>
      <ul class="causes">
        {causes.slice(0, MAX_CAUSES).map(([first, ...others]) => (
          <li>
            <Mark status={first!.test.status} />{' '}
            <span class="grow">
              <a href={`#test-${first!.index}`}>{titleOf(first!.test)}</a>
              {others.length > 0 && ` and ${plural(others.length, 'more test')}`}
              <span class="hint"> {hintOf(first!.test)}</span>
            </span>
          </li>
        ))}
      </ul>
      {causes.length > MAX_CAUSES && (
        <p class="muted small">and {plural(causes.length - MAX_CAUSES, 'other failure')} below</p>
      )}
    </section>
  )
}

/** Profiles by targets. A project that names no targets has one column. */
function Grid({ result: { selection }, entries }: Props): VNode | null {
  const ran = groupBy(
    entries.filter(({ test }) => !test.setup),
    (test) => test.profile,
  )
  const { profilesLeftOut = [], targetsLeftOut = [] } = selection
  const profiles = [...new Set([...selection.profiles, ...ran.keys(), ...profilesLeftOut])]
  const targets = selection.targets ? [...selection.targets, ...targetsLeftOut] : [undefined]
  if (profiles.length < 2 && targets.length < 2) return null
  const cellOf = (profile: string, target: string | undefined): VNode => {
    const own = ran.get(profile)?.filter(({ test }) => test.target === target) ?? []
    if (own.length > 0) return <Totals entries={own} />
    const isLeftOut = profilesLeftOut.includes(profile) || targetsLeftOut.some((name) => name === target)
    return <span class="muted">{isLeftOut ? 'left out' : 'no tests'}</span>
  }
  return (
    <section class="card panel">
      <h2>Profiles and targets</h2>
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Profile</th>
            {targets.map((target) => (
              <th scope="col">{target ?? 'Browser'}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {profiles.map((profile) => (
            <tr>
              <th scope="row">{profile}</th>
              {targets.map((target) => (
                <td>{cellOf(profile, target)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

function List({ items }: { items: string[] }): VNode {
  return (
    <ul>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  )
}

function Leftovers({ result }: { result: Result }): VNode | null {
  const told = describeLeftovers(result)
  if (!told) return null
  return (
    <section class="notice severe">
      <h2>{told.heading}</h2>
      <List items={told.items} />
      <Command label="To remove them:">{told.command}</Command>
    </section>
  )
}

function Caveats({ caveats }: { caveats: string[] }): VNode | null {
  if (caveats.length === 0) return null
  const more = caveats.slice(MAX_CAVEATS)
  return (
    <section class="notice">
      <h2>Caveats</h2>
      <List items={caveats.slice(0, MAX_CAVEATS)} />
      {more.length > 0 && (
        <details class="fold">
          <summary>{plural(more.length, 'more caveat')}</summary>
          <List items={more} />
        </details>
      )}
    </section>
  )
}
