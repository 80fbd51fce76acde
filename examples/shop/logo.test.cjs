// An ordinary unit test, which Proofrun leaves alone. As CommonJS it needs no transform under either runner.
const { readFileSync } = require('node:fs')
const path = require('node:path')

const logo = readFileSync(path.join(__dirname, 'app/public/img/logo.svg'), 'utf8')

test('the logo is only rectangles on whole pixels, so every machine draws it alike', () => {
  expect(new Set(logo.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'g', 'rect']))
  expect(logo).not.toMatch(/="\d*\.\d+"/)
})
