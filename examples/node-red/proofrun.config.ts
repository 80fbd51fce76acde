import { defineConfig } from 'proofrun'

const url = 'http://127.0.0.1:4320'

export default defineConfig({
  baseURL: url,
  webServer: { command: 'node node_modules/node-red/red.js --settings settings.cjs --no-telemetry', url },
})
