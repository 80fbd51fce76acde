import { test as base } from 'proofrun'
import { Registry } from './registry'
import { Site } from './site'

interface RegistryFixtures {
  site: Site
  /** The registry's API, as the running profile's account. */
  registry: Registry
  /** A name that no package has. What is published under it is removed after the test. */
  newPackage: string
}

export const test = base.extend<RegistryFixtures>({
  site: ({ page }, use) => use(new Site(page)),

  // Verdaccio keeps its token in localStorage, which `request` does not send.
  registry: async ({ context, request }, use) => {
    const { origins } = await context.storageState()
    const token = origins.flatMap((origin) => origin.localStorage).find(({ name }) => name === 'token')
    if (!token) throw new Error('The login holds no token.')
    await use(new Registry(request, token.value))
  },

  newPackage: async ({ registry, cleanup }, use) => {
    // npm allows neither the brackets nor the spaces of "[proofrun] package 3f9a1c27".
    const name = cleanup.name('package').match(/\w+/g)!.join('-')
    cleanup.add(`the package ${name}`, () => registry.remove(name))
    await use(name)
  },
})

export const SIGNED_OUT = { storageState: { cookies: [], origins: [] } }

export { expect } from 'proofrun'
