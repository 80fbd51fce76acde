import { defineConfig } from 'proofrun'

export default defineConfig({
  webServer: { command: 'node app/server.js', url: 'http://127.0.0.1:4310/api/health' },
  defaultEnv: 'local',
  secrets: { file: 'demo.env' },
})
