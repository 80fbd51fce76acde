import type { ProfileStatus, SavedLogin } from '@proofrun/sdk/logins'
import type { ListedProfile, ProfileList } from '@proofrun/sdk/profiles'
import type { VNode } from 'preact'
import { profileAddress, withQuery } from '../addresses.ts'
import { Cancel, Dialog, Form } from '../components/forms.tsx'
import { Heading, Label, timeText, type Tone } from '../components/layout.tsx'

export interface Checked extends ProfileStatus {
  at: string
}

const STATES: Record<ProfileStatus['state'] | 'saved', [Tone, string]> = {
  saved: ['idle', 'login saved'],
  signed_in: ['good', 'signed in'],
  none_needed: ['idle', 'no login needed'],
  not_allowed: ['idle', 'not allowed'],
  none_saved: ['doubt', 'not signed in'],
  expired: ['bad', 'expired'],
  damaged: ['bad', 'damaged login'],
  check_wrong: ['doubt', 'check is wrong'],
  unreachable: ['doubt', 'unreachable'],
}

interface Props {
  list: ProfileList
  saved: SavedLogin[]
  checked: Checked[]
}

export function ProfilesPage({ list: { hasFile, envs, profiles }, saved, checked }: Props): VNode {
  return (
    <main>
      <Heading title="Profiles" lead="Where the app runs, and as whom.">
        <a class="button primary" href="/profiles/new">
          Add a profile
        </a>
      </Heading>
      {!hasFile && (
        <p class="notice">
          There is no <code>profiles.yaml</code>, so tests run once, signed out, at the config's{' '}
          <code>baseURL</code>. Add a profile to test with a login, or in several environments.
        </p>
      )}
      {envs.map((env) => (
        <section class="card">
          <div class="caption">
            <h2 class="grow">
              {env.name} {env.protected && <Label tone="doubt">protected</Label>}
            </h2>
            {saved.some(({ id, state }) => env.profiles.includes(id) && state === 'saved') && (
              <Form
                action="/logins"
                values={{ env: env.name }}
                buttons={
                  <button data-working="Trying each login…" data-done="Checked.">
                    Check logins<span class="unseen"> of {env.name}</span>
                  </button>
                }
              />
            )}
          </div>
          {profiles
            .filter((profile) => profile.env === env.name)
            .map((profile) => (
              <ProfileRow
                profile={profile}
                isListed={hasFile}
                saved={saved.find(({ id }) => id === profile.id)}
                checked={checked.find(({ id }) => id === profile.id)}
              />
            ))}
        </section>
      ))}
    </main>
  )
}

interface RowProps {
  profile: ListedProfile
  isListed: boolean
  saved?: SavedLogin
  checked?: Checked
}

function ProfileRow({ profile, isListed, saved, checked }: RowProps): VNode {
  const { id, name, baseURL, account, tags } = profile
  const { state = 'none_saved', reason } = checked ?? saved ?? {}
  const [tone, label] = STATES[state]
  const when = checked
    ? `checked ${timeText(checked.at)}`
    : saved?.savedAt && `saved ${timeText(saved.savedAt)}`
  const canSignIn = state !== 'none_needed' && state !== 'not_allowed'
  const labelled = (text: string): { 'aria-label': string } => ({ 'aria-label': `${text}: ${id}` })
  return (
    <div class="item" role="group" aria-label={id}>
      <div class="grow">
        <h3>
          {name} {name !== id && <code class="muted">{id}</code>}
          {tags.map((tag) => [' ', <span class="tag">{tag}</span>])}
        </h3>
        <p class="hint">{[baseURL, account].filter(Boolean).join(' · ')}</p>
      </div>
      <div class="login">
        <Label tone={tone}>{label}</Label>
        <p class="hint">{[reason, canSignIn && when].filter(Boolean).join(' · ')}</p>
      </div>
      {isListed && (
        <div class="actions ends">
          {canSignIn && (
            <Form
              action={`${profileAddress(id)}/signin`}
              buttons={<button {...labelled('Sign in')}>Sign in</button>}
            />
          )}
          <a class="button" href={withQuery('/profiles/new', { from: id })} {...labelled('Duplicate')}>
            Duplicate
          </a>
          <button class="danger" data-opens={`delete-${id}`} {...labelled('Delete')}>
            Delete
          </button>
          <Dialog id={`delete-${id}`} title={`Delete the profile "${id}"?`}>
            <Form
              action={`${profileAddress(id)}/delete`}
              buttons={[
                <Cancel />,
                <button class="primary danger" data-done={`Deleted "${id}" from profiles.yaml.`}>
                  Delete
                </button>,
              ]}
            >
              <p>
                Its entry is removed from <code>profiles.yaml</code>. Its saved login, baselines and pins
                stay.
              </p>
            </Form>
          </Dialog>
        </div>
      )}
    </div>
  )
}
