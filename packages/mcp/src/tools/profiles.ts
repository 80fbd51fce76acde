import { lookAtPage } from '@proofrun/sdk/look'
import { addProfile, listProfiles } from '@proofrun/sdk/profiles'
import { z } from 'zod'
import { pictureOf } from '../picture.ts'
import { nameInput, tool } from '../tool.ts'

export const list_profiles = tool({
  title: 'List profiles',
  guide:
    'A profile has an id, a baseURL and an environment. A run tests one environment, once for each of its profiles. In a "protected" one, tests cannot change data.',
  input: {},
  async answer(_input, { root }) {
    return { data: await listProfiles(root) }
  },
})

export const add_profile = tool({
  title: 'Add a profile',
  guide:
    "Comments in the file are kept, and no existing profile changes. It refuses one that would put a protected profile's site in an unprotected environment. Never give a password: a person signs in.",
  input: {
    id: nameInput.describe('Lowercase words joined by dashes'),
    env: nameInput.describe('Such as local, staging or production'),
    baseURL: nameInput.describe('An http or https address with no path'),
    name: nameInput.optional(),
    tags: z.array(nameInput).max(50).optional(),
    account: nameInput.optional().describe('A label for who is signed in. Such a profile needs a login'),
    production: z.boolean().optional().describe('It is production, whatever its env'),
    origins: z.array(nameInput).max(50).optional().describe('Further origins of the app, such as its API'),
    startPath: nameInput.optional(),
    sessionCheckPath: nameInput.optional().describe('A page that only a signed-in user can open'),
  },
  async answer(entry, { root }) {
    return { data: await addProfile(root, entry, { keepGate: true }) }
  },
})

export const look_at_page = tool({
  title: 'Look at a page',
  guide:
    'It uses the profile\'s saved login, starts the config\'s web server if need be, clicks nothing and stops every write. "aria" is the accessibility tree, whose roles and names are what getByRole takes. Look before you write a test, so that its locators are real.',
  openWorld: true,
  input: {
    path: z
      .string()
      .min(1)
      .max(2000)
      .optional()
      .describe("Such as /cart. The profile's startPath by default"),
    profile: nameInput.optional().describe('An id from list_profiles. Needed where there are several'),
    screenshot: z.boolean().optional().describe('Also give an image of the viewport'),
  },
  async answer(request, { root, session, signal }) {
    const { screenshot, ...data } = await session.withApp(() => lookAtPage(root, { ...request, signal }))
    return { data, picture: screenshot && (await pictureOf(screenshot, { whole: true })) }
  },
})
