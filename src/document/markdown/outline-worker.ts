import { parentPort } from 'node:worker_threads'
import { buildOutline } from './build-outline'

parentPort?.on('message', (text: string) => parentPort?.postMessage(buildOutline(text)))
