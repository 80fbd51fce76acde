import type { ListedProfile } from '@proofrun/sdk/profiles'
import type { VNode } from 'preact'
import { profileAddress } from '../addresses.ts'
import { Check, Field, Form } from '../components/forms.tsx'
import { Heading } from '../components/layout.tsx'

/** With a `source`, the form duplicates it. */
export function ProfileFormPage({ source, hasFile }: { source?: ListedProfile; hasFile: boolean }): VNode {
  const lead = source
    ? `What is blank or not asked here is copied${source.production ? ', its mark as production included' : ''}. The login is not, nor are further origins into another environment.`
    : `It ${hasFile ? 'goes into profiles.yaml, whose comments are kept' : 'creates profiles.yaml'}. Never put a password there.`
  const buttons = [
    <button class="primary" data-done="Added to profiles.yaml.">
      Add the profile
    </button>,
    <a class="button" href="/profiles">
      Cancel
    </a>,
  ]
  return (
    <main class="narrow">
      <Heading title={source ? `Duplicate "${source.id}"` : 'Add a profile'} lead={lead} />
      <div class="card padded">
        <Form action={source ? `${profileAddress(source.id)}/duplicate` : '/profiles'} buttons={buttons}>
          <div class="fields">
            <Field
              label="Id"
              name="id"
              required
              value={source && `${source.id}-copy`}
              hint="Lowercase words and dashes, such as us-buyer."
            />
            <Field
              label="Environment"
              name="env"
              required
              value={source?.env}
              hint="Such as local, staging or production."
            />
          </div>
          <Field
            label="Base URL"
            name="baseURL"
            required
            value={source?.baseURL}
            placeholder="https://staging.shop.example"
          />
          <div class="fields">
            <Field label="Name (optional)" name="name" hint="For people to read." />
            <Field
              label="Account (optional)"
              name="account"
              value={source?.account}
              hint="Who signs in. With none, tests run signed out."
            />
          </div>
          {!source && (
            <>
              <div class="fields">
                <Field
                  label="Start path (optional)"
                  name="startPath"
                  placeholder="/"
                  hint="Where signing in begins."
                />
                <Field
                  label="Check path (optional)"
                  name="sessionCheckPath"
                  placeholder="/account/"
                  hint="A page that only a signed-in user can open."
                />
              </div>
              <Field label="Tags (optional)" name="tags" hint="With commas between them." />
              <Check name="production">This is production, whatever its environment is called</Check>
            </>
          )}
        </Form>
      </div>
    </main>
  )
}
