/** Only for a call that must fail, so that a slow machine cannot fail one that must pass. */
export const BRIEFLY = { timeout: 400 }
/** For input with no pointer, which counts as perhaps sent until its first try has been refused. */
export const ONE_TRY = { timeout: 3000 }

// Why a call failed, in the words of either tool.
export const MISMATCH = /Expected/
export const AMBIGUOUS = /\b2 elements/
export const TIMED_OUT = /Timeout \d+ms exceeded|(?:after|within) [\d.]+ ?m?s/

/** The path at which the app answers with this HTML. It holds no quotes, so it fits in an attribute or a script. */
export const served = (html: string): string => `/html?${Buffer.from(html).toString('hex')}`
