import type { VNode } from 'preact'
import { type Entry, filtersFor } from '../entries.ts'

const FILTERS = { problems: 'Did not pass', flaky: 'Flaky', passed: 'Passed', skipped: 'Skipped' }

/** Hidden until the script makes it work. */
export function Filters({ entries }: { entries: Entry[] }): VNode | null {
  if (entries.length === 0) return null
  const profiles = [...new Set(entries.map(({ test }) => test.profile))]
  const names = entries.flatMap(filtersFor)
  return (
    <form class="filters" role="search" autocomplete="off" hidden>
      <input
        type="search"
        name="q"
        aria-label="Search tests"
        placeholder="Search title, file, tag or error"
      />
      <div class="choices" role="radiogroup" aria-label="Status">
        <label>
          <input type="radio" name="show" value="" checked /> All
        </label>
        {Object.entries(FILTERS).map(([name, label]) => {
          const count = names.filter((each) => each === name).length
          if (count === 0) return null
          return (
            <label>
              <input type="radio" name="show" value={name} /> {label} <b>{count}</b>
            </label>
          )
        })}
      </div>
      {profiles.length > 1 && (
        <select name="profile" aria-label="Profile">
          <option value="">All profiles</option>
          {profiles.map((profile) => (
            <option value={profile}>{profile}</option>
          ))}
        </select>
      )}
      <output class="muted" />
    </form>
  )
}
