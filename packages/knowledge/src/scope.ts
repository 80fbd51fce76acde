import type { KnowledgeRecord } from './types.ts'

export function isOfProduct(record: KnowledgeRecord, product: string): boolean {
  return record.product === undefined || record.product.toLowerCase() === product.toLowerCase()
}

const segmentsOf = (screen: string): string[] => screen.toLowerCase().split('/').filter(Boolean)

/** A page's screen has `:id` where its address has `7` or `ORD-1003`, but keeps a name such as `step2`. */
const isId = (part: string): boolean => /^\d+$/.test(part) || part.replace(/\D/g, '').length >= 3

const fits = (part: string, actual: string): boolean =>
  /^[:*]/.test(part) || part === actual || (actual === ':id' && isId(part))

/** Whether a record names this screen, itself or by an action. `:name` and `*` stand for any one segment. */
export function namesScreen(record: KnowledgeRecord, screen: string): boolean {
  const actual = segmentsOf(screen)
  const actions = [...(record.lesson?.advises ?? []), ...(record.lesson?.warns ?? [])]
  return [record, ...actions].some((each) => {
    if (each.screen === undefined) return false
    const wanted = segmentsOf(each.screen)
    return wanted.length === actual.length && wanted.every((part, index) => fits(part, actual[index]!))
  })
}
