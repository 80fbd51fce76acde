import { fileURLToPath } from 'node:url'
import type { UserConfig } from 'tsdown'

const CORRECTIONS = fileURLToPath(new URL('src/in-page/corrections.ts', import.meta.url))
// These names are private to ivya, which is why package.json names one exact version of it.
const REPLACED =
  'isElementHiddenForAria, getExplicitAriaRole, hasExplicitAriaDisabled, getAriaLabelledByElements, getPseudoContent, getTextAlternativeInternal'
const LENT =
  'getAriaRole, kImplicitRoleByTagName, kAriaDisabledRoles, validRoles, getAccessibleNameFromAssociatedLabels'

/** The script that the WebDriver driver puts into each document: src/in-page, with ivya corrected. */
export const inPageBundle: UserConfig = {
  entry: { 'in-page': 'adapters/webdriver/src/in-page/index.ts' },
  platform: 'browser',
  target: 'es2022',
  format: 'iife',
  globalName: 'engine',
  minify: true,
  outputOptions: { entryFileNames: '[name].js' },
  deps: { alwaysBundle: [/^ivya/], onlyBundle: ['ivya'] },
  copy: { from: 'node_modules/ivya/LICENCE', rename: 'ivya.LICENSE' },
  plugins: [
    {
      name: 'correct-ivya',
      transform: (code: string, file: string) =>
        /ivya[\\/]dist[\\/]src-/.test(file)
          ? `${code}\nimport { correct } from ${JSON.stringify(CORRECTIONS)};\n({ ${REPLACED} } = correct({ ${REPLACED}, ${LENT} }));`
          : undefined,
    },
  ],
}
