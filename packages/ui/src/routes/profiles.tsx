import { usageError } from '@proofrun/results'
import { loginStatus, type SavedLogin, savedLogins } from '@proofrun/sdk/logins'
import {
  addProfile,
  deleteProfile,
  duplicateProfile,
  type ListedProfile,
  listProfiles,
  type ProfileEntry,
  type ProfileList,
} from '@proofrun/sdk/profiles'
import type { Hono } from 'hono'
import { profileAddress, readable } from '../addresses.ts'
import { type Fields, fieldsOf } from '../fields.ts'
import { ProfileFormPage } from '../pages/profile-form.tsx'
import { type Checked, ProfilesPage } from '../pages/profiles.tsx'
import { SigninPage } from '../pages/signin.tsx'
import { beginSignin, isOpen, type Signin } from '../signins.ts'
import type { Site } from '../site.tsx'

const BACK = { location: '/profiles' }

function entryOf({ one, list, required }: Fields): ProfileEntry {
  const optional = {
    name: one('name'),
    account: one('account'),
    tags: list('tags').length > 0 && list('tags'),
    production: one('production') !== undefined,
    startPath: one('startPath'),
    sessionCheckPath: one('sessionCheckPath'),
  }
  const given = Object.fromEntries(Object.entries(optional).filter(([, value]) => value))
  return { id: required('id'), env: required('env'), baseURL: required('baseURL'), ...given }
}

async function profileNamed(root: string, id: string): Promise<ListedProfile> {
  const profile = (await listProfiles(root)).profiles.find((each) => each.id === id)
  if (!profile) throw usageError(`There is no profile "${id}".`)
  return readable(profile)
}

/** A profile and its saved login. What a check found holds only while these stay the same. */
function subjectOf(id: string, { profiles }: ProfileList, saved: SavedLogin[]): string {
  return JSON.stringify([profiles, saved].map((all) => all.find((each) => each.id === id)))
}

export function profileRoutes(app: Hono, site: Site): void {
  const { root, signal } = site
  const checks = new Map<string, Checked & { subject: string }>()

  app.get('/profiles', async () => {
    const [list, saved] = [await listProfiles(root), await savedLogins(root)]
    const checked = [...checks.values()].filter(({ id, subject }) => subject === subjectOf(id, list, saved))
    return site.page(
      { title: 'Profiles', section: 'Profiles' },
      <ProfilesPage {...readable({ list, saved, checked })} />,
    )
  })

  app.post('/logins', async (c) => {
    const status = await site.track(loginStatus(root, { env: (await fieldsOf(c)).required('env'), signal }))
    const [list, saved] = [await listProfiles(root), await savedLogins(root)]
    const at = new Date().toISOString()
    for (const each of status?.profiles ?? [])
      checks.set(each.id, { ...each, at, subject: subjectOf(each.id, list, saved) })
    return c.json(status ?? {})
  })

  app.get('/profiles/new', async (c) => {
    const from = c.req.query('from')
    const source = from === undefined ? undefined : await profileNamed(root, from)
    const page = <ProfileFormPage source={source} hasFile={(await listProfiles(root)).hasFile} />
    return site.page({ title: source ? 'Duplicate a profile' : 'Add a profile', section: 'Profiles' }, page)
  })

  app.post('/profiles', async (c) => c.json(await addProfile(root, entryOf(await fieldsOf(c))), 201, BACK))

  app.post('/profiles/:id/duplicate', async (c) =>
    c.json(await duplicateProfile(root, c.req.param('id'), entryOf(await fieldsOf(c))), 201, BACK),
  )

  app.post('/profiles/:id/delete', async (c) => c.json(await deleteProfile(root, c.req.param('id'))))

  signinRoutes(app, site)
}

function signinRoutes(app: Hono, site: Site): void {
  const signins = new Map<string, Signin>()

  function signinOf(id: string): Signin {
    const signin = signins.get(id)
    if (!signin) throw usageError(`No window is open for "${id}".`)
    return signin
  }

  app.get('/profiles/:id/signin', async (c) => {
    const profile = await profileNamed(site.root, c.req.param('id'))
    const signin = signins.get(profile.id)
    if (!signin) return c.redirect('/profiles')
    const live = isOpen(signin) ? 'open' : undefined
    return site.page(
      { title: `Sign in to ${profile.id}`, section: 'Profiles', live },
      <SigninPage profile={profile} signin={signin} />,
    )
  })

  app.post('/profiles/:id/signin', async (c) => {
    const { id } = await profileNamed(site.root, c.req.param('id'))
    const earlier = signins.get(id)
    if (!earlier || !isOpen(earlier)) signins.set(id, beginSignin(site, id))
    return c.json({}, 202, { location: `${profileAddress(id)}/signin` })
  })

  app.post('/profiles/:id/signin/save', (c) => {
    const { save } = signinOf(c.req.param('id'))
    if (!save) throw usageError('The window has yet to open.')
    save()
    return c.json({}, 202)
  })

  app.post('/profiles/:id/signin/cancel', async (c) => {
    await signinOf(c.req.param('id')).cancel()
    return c.json({})
  })
}
