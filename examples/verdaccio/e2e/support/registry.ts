import type { APIRequestContext, APIResponse } from 'proofrun'
import { publication } from '../../registry/publication.js'

/** What `npm publish` and `npm unpublish` do, as the owner of the token. */
export class Registry {
  private readonly headers: Record<string, string>

  constructor(
    private readonly request: APIRequestContext,
    token: string,
  ) {
    this.headers = { authorization: `Bearer ${token}` }
  }

  publish(name: string, version: string): Promise<APIResponse> {
    const data = publication({ name, version, readme: `# Release ${version}` })
    return this.request.put(`/${name}`, { data, headers: this.headers })
  }

  unpublish(name: string): Promise<APIResponse> {
    return this.request.delete(`/${name}/-rev/latest`, { headers: this.headers })
  }

  /** For a clean-up, which may find that the test never published the package, or has unpublished it. */
  async remove(name: string): Promise<void> {
    if ((await this.request.get(`/${name}`)).status() === 404) return
    const response = await this.unpublish(name)
    if (!response.ok()) throw new Error(`Unpublishing ${name} answered ${response.status()}.`)
  }
}
