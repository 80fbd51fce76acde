/** Errors of a runner or a browser that a first test often meets, and that do not say what to do. */
const ADVICE: [RegExp, string][] = [
  [
    /^Invalid Chai property: to[A-Z]|^TypeError: expect\(\.\.\.\)\.(?:not\.)?to\w+ is not a function/,
    "Check the matcher's name, and that `expect` is imported from 'proofrun': the runner's own has no matchers for pages.",
  ],
  [
    /^ReferenceError: (?:test|it|expect|describe|(?:before|after)(?:Each|All)) is not defined/,
    "Import test and expect from 'proofrun', and use test.describe, test.beforeEach and so on.",
  ],
  [
    /^page\.goto\(.*\) failed: .*_CONNECTION_REFUSED/,
    'Nothing listens there. Start the app, or set webServer in the Proofrun config to have each run start it. If it is running, check the host and port of baseURL.',
  ],
]

export function withAdvice(message: string): string {
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1]
  return advice === undefined || message.includes(advice) ? message : `${message}\n${advice}`
}
