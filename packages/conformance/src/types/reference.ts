export const REFERENCE = `
import type {
  APIRequestContext,
  APIResponse,
  Browser,
  BrowserContext,
  expect,
  FrameLocator,
  Locator,
  Page,
  Route,
} from 'proofrun'
// The test makes this module from docs/api.md.
import type { Documented } from './documented.ts'

type MatchersOf<Subject> = ReturnType<typeof expect<Subject>>
type Missing<Api> = Exclude<keyof Api, Documented>
/** The error names what the reference lacks. */
type None<Names extends never> = Names

export type Complete = [
  None<Missing<Page>>,
  None<Missing<Page['keyboard']>>,
  None<Missing<Page['mouse']>>,
  None<Missing<Page['clock']>>,
  None<Missing<Locator>>,
  None<Missing<FrameLocator>>,
  None<Missing<BrowserContext>>,
  None<Missing<Browser>>,
  None<Missing<Route>>,
  None<Missing<APIRequestContext>>,
  None<Missing<APIResponse>>,
  None<Missing<typeof expect>>,
  None<Missing<MatchersOf<Locator>>>,
  None<Missing<MatchersOf<Page>>>,
  None<Missing<MatchersOf<APIResponse>>>,
  None<Missing<MatchersOf<() => void>>>,
]
`
