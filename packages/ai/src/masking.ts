import type { Target } from '@proofrun/core'

/** Also takes out typed passwords, which an app may log or put in an address. */
export function withoutSecrets(text: string, { tab }: Target): string {
  return [...tab.session.passwords]
    .filter(Boolean)
    .flatMap((password) => {
      const inForm = new URLSearchParams({ '': password }).toString().slice(1)
      const inAddress = encodeURIComponent(decodeURIComponent(inForm.replaceAll('+', ' ')))
      return [password, JSON.stringify(password).slice(1, -1), inForm, inAddress]
    })
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, password) => rest.replaceAll(password, '•••'), tab.session.host.secrets.mask(text))
}
