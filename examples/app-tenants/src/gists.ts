import { AddonError, BasePlugin } from '@addons/plugin'
import { z } from 'zod'

const GistId = z.object({ id: z.string().regex(/^\w+$/) })

/** One user's GitHub gists. It knows nothing of tenants: each gets an instance of its own. */
export class Gists extends BasePlugin {
  token = this.addOption('token', 'text', { secret: true, required: true })
  apiUrl = this.addOption('api_url', 'text', { required: true, env: 'GITHUB_API_URL' })

  constructor() {
    super()
    this.addCmd('list_gists', {
      instruction: "List the user's newest gists.",
      effect: 'read',
      run: async (_, { signal }) => {
        const response = await this.request('GET', '/gists', signal)
        const gists = (await response.json()) as { id: string; description: string }[]
        return gists.map(({ id, description }) => ({ id, description }))
      },
    })
    this.addCmd('delete_gist', {
      instruction: 'Delete a gist for good.',
      effect: 'destructive',
      params: GistId,
      run: async ({ id }, { signal }) => {
        await this.request('DELETE', `/gists/${id}`, signal)
        return `Deleted ${id}`
      },
    })
  }

  async request(method: string, path: string, signal: AbortSignal): Promise<Response> {
    const headers = { authorization: `Bearer ${this.token.value}` }
    const response = await fetch(this.apiUrl.value + path, { method, headers, signal })
    if (response.ok) return response
    throw new AddonError('E_COMMAND_FAILED', `GitHub answered ${response.status}`, {
      hint: 'Check the id, and that the token may use gists.',
    })
  }
}
