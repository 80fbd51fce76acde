import { ProofrunError } from '@proofrun/results'

export const unsupported = (what: string): ProofrunError =>
  new ProofrunError('unsupported', `The webdriver driver cannot do this in a native app: ${what}`)

export const refuse = (what: string) => (): Promise<never> => Promise.reject(unsupported(what))

/** Options for which `false` asks for nothing. */
const SWITCHES = new Set(['fullPage', 'omitBackground', 'offline', 'ignoreHTTPSErrors', 'bypassCSP'])
const isOff = (name: string, value: unknown): boolean => value === false && SWITCHES.has(name)

/** Refuses each option that is set and is not among `obeyed`. */
export function allowOnly(options: object, obeyed: string[]): void {
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && !isOff(name, value) && !['timeout', 'signal', ...obeyed].includes(name))
      throw unsupported(`the option ${name}`)
}
