import type { ContextOptions, DriverRequest, RequestCheck } from '@proofrun/core'
import { interceptClient } from './interception.ts'
import { loadPlaywright } from './load.ts'

export async function newRequest(options: ContextOptions, check?: RequestCheck): Promise<DriverRequest> {
  const { baseURL, extraHTTPHeaders, httpCredentials, ignoreHTTPSErrors, proxy, storageState, userAgent } =
    options
  const known = {
    baseURL,
    extraHTTPHeaders,
    httpCredentials,
    ignoreHTTPSErrors,
    proxy,
    storageState,
    userAgent,
  }
  const client = await loadPlaywright().request.newContext(known)
  if (check) interceptClient(client, check)
  return client as DriverRequest
}
