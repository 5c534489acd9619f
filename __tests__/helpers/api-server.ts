import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface ApiRequest {
  method: string
  path: string
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  body: any
  authorization?: string
}

export type Reply = { status?: number; headers?: Record<string, string>; body?: unknown } | 'silence'
export type Api = (request: ApiRequest, origin: string) => Reply

/** Stands in for GitHub's API on loopback, and records what it was asked. */
export async function startApi(answer: Api) {
  const requests: ApiRequest[] = []
  const server = createServer(async (incoming, response) => {
    const text = Buffer.concat(await incoming.toArray()).toString()
    const { method = '', url: path = '', headers } = incoming
    const request = { method, path, body: text && JSON.parse(text), authorization: headers.authorization }
    requests.push(request)
    const reply = answer(request, origin)
    if (reply === 'silence') return
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers })
    response.end(JSON.stringify(reply.body ?? {}))
  })
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return { origin, requests, stop: () => server.close().closeAllConnections() }
}
