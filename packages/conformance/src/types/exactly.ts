export const EXACTLY = `
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false

/** exactly<T>()(value) checks only if the value's type is T itself: not wider, narrower or any. */
export declare function exactly<Wanted>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Wanted> extends true ? [] : [never]
) => void

// @ts-expect-error any passes for no other type
exactly<string>()(JSON.parse('""'))
`
