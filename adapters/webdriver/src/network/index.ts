export { type Http, newRequest, sharedRequest } from './client.ts'
export { networkOf } from './context.ts'
