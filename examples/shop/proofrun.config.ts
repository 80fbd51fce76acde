import { defineConfig } from 'proofrun'

export default defineConfig({
  webServer: { command: 'node app/server.js', url: 'http://127.0.0.1:4310/api/health' },
  defaultEnv: 'local',
  // Only when asked for, as by `proofrun run --target firefox`: they need programs that few machines have.
  targets: process.env.PROOFRUN_TARGET
    ? {
        chromium: { driver: 'playwright' },
        firefox: { driver: 'webdriver', browser: 'firefox' },
        webkit: { driver: 'webdriver', browser: 'webkit' },
      }
    : undefined,
  apps: { admin: {} },
  secrets: { file: 'demo.env' },
})
