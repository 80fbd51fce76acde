import { printable } from '@proofrun/results'
import type { ListedProfile } from '@proofrun/sdk/profiles'
import type { VNode } from 'preact'
import { profileAddress, withQuery } from '../addresses.ts'
import { Form } from '../components/forms.tsx'
import { Heading } from '../components/layout.tsx'
import { isOpen, type Signin } from '../signins.ts'

function wordsFor({ phase, place }: Signin, { account }: ListedProfile): [heading: string, text: string] {
  const words: Record<Signin['phase'], [string, string]> = {
    opening: ['Opening a browser window…', 'It may appear behind this one.'],
    waiting: [
      'Waiting for you',
      `A window is open at ${place}. Sign in there as ${account}, then press "Save login" there or here.`,
    ],
    checking: ['Checking the login…', 'It is saved only if it works in a fresh browser.'],
    saved: ['Signed in', `The login works, and is saved in ${place}.`],
    failed: ['Could not sign in', 'Nothing was saved.'],
    cancelled: ['Cancelled', 'Nothing was saved.'],
  }
  return words[phase]
}

export function SigninPage({ profile, signin }: { profile: ListedProfile; signin: Signin }): VNode {
  const address = `${profileAddress(profile.id)}/signin`
  const [heading, text] = wordsFor(signin, profile)
  const [tone, mark] =
    signin.phase === 'saved' ? ['good', '✓'] : signin.phase === 'failed' ? ['bad', '✕'] : ['idle', '–']
  const back = (
    <a class="button" href="/profiles">
      Back to the profiles
    </a>
  )
  return (
    <main class="narrow">
      <Heading title={`Sign in to ${profile.name}`} lead={`${profile.env} · ${profile.baseURL}`} />
      <div class="stack" data-part="state" role="status">
        <div class={`card verdict ${tone}`}>
          {isOpen(signin) ? (
            <span class="spinner" />
          ) : (
            <span class="mark" aria-hidden="true">
              {mark}
            </span>
          )}
          <div class="grow">
            <h2>{heading}</h2>
            <p>{text}</p>
          </div>
        </div>
        {signin.problem && <p class="notice severe lines">{printable(signin.problem)}</p>}
      </div>
      {isOpen(signin) ? (
        <Form
          action={`${address}/save`}
          buttons={[
            <button class="primary">Save login</button>,
            <button formaction={`${address}/cancel`}>Cancel</button>,
          ]}
        />
      ) : signin.phase === 'saved' ? (
        <div class="actions">
          <a class="button primary" href={withQuery('/new', { env: profile.env })}>
            Run tests in {profile.env}
          </a>
          {back}
        </div>
      ) : (
        <Form action={address} buttons={[<button class="primary">Try again</button>, back]} />
      )}
    </main>
  )
}
