import type { KnowledgeRecord } from './types.ts'

export function isOfProduct(record: KnowledgeRecord, product: string): boolean {
  return record.product === undefined || record.product.toLowerCase() === product.toLowerCase()
}

const segmentsOf = (screen: string): string[] => screen.toLowerCase().split('/').filter(Boolean)

/** Whether a record names this screen, itself or by an action. `:name` and `*` stand for any one segment. */
export function namesScreen(record: KnowledgeRecord, screen: string): boolean {
  const actual = segmentsOf(screen)
  const actions = [...(record.lesson?.advises ?? []), ...(record.lesson?.warns ?? [])]
  return [record, ...actions].some((each) => {
    if (each.screen === undefined) return false
    const wanted = segmentsOf(each.screen)
    return (
      wanted.length === actual.length &&
      wanted.every((part, index) => /^[:*]/.test(part) || part === actual[index])
    )
  })
}
