import { QueryClient, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { api } from './api.js'

export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: Number.POSITIVE_INFINITY, networkMode: 'always' },
    mutations: { networkMode: 'always', onSettled: () => refresh() },
  },
})

/** Reads again all that is on screen. It follows each mutation, and each change on the server. */
export function refresh(): Promise<void> {
  return queries.invalidateQueries()
}

/** What a path under `api/` gives, kept current. */
export function useApi<T>(path: string | undefined): UseQueryResult<T> {
  return useQuery({
    queryKey: [path],
    enabled: path !== undefined,
    queryFn: ({ signal }) => api.json<T>('GET', path as string, undefined, signal),
  })
}
