// Stands in for a model's API on loopback. It plays a script, and keeps what it was sent.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

export type Turn = ({ say: string } | { call: string; namespace?: string; input: object }) & { first?: () => void }

/** What each reply says that it used. */
export const TOKENS = { input: 731, output: 42 }

/** One vendor's wire format. */
export interface Dialect {
  /** Whether the request is a turn of the conversation, and not an errand such as naming it. */
  isTurn: (path: string, body: string) => boolean
  /** The events of a streamed reply. */
  events: (turn: Turn, id: string) => object[]
}

export interface ModelMock {
  url: string
  /** The path and the body of each turn's request. */
  requests: string[]
  stop: () => void
}

export async function startModel({ isTurn, events }: Dialect, script: Turn[]): Promise<ModelMock> {
  const requests: string[] = []
  const server = createServer((request, response) => {
    void request.toArray().then((pieces: Buffer[]) => {
      const body = Buffer.concat(pieces).toString()
      if (!isTurn(request.url ?? '', body)) return response.writeHead(404).end('{}')

      const turn = script[requests.push(`${request.url ?? ''} ${body}`) - 1] ?? { say: 'The script is over.' }
      turn.first?.()
      const stream = events(turn, `id_${requests.length}`).map(
        (event) => `${'type' in event ? `event: ${String(event.type)}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
      )
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream.join(''))
    })
  })
  // It is also each program's proxy, and as that it lets nothing through.
  server.on('connect', (_, socket) => socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\n\r\n'))
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    stop: () => server.close().closeAllConnections(),
  }
}
