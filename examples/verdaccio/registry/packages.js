const trowel = {
  name: 'trowel',
  description: 'Digs a value out of nested objects',
  license: 'MIT',
  author: { name: 'Ada' },
  keywords: ['objects', 'paths'],
  readme:
    '# Trowel\n\nDigs a value out of nested objects.\n\n## Usage\n\n- Give it an object\n- Give it a path\n',
}

/** What the registry holds at every start, in the order of publication. */
export const PACKAGES = [
  { ...trowel, version: '1.0.0' },
  { ...trowel, version: '1.1.0' },
  { ...trowel, version: '2.0.0', dependencies: { twine: '^0.3.0' } },
  {
    name: 'twine',
    version: '0.3.1',
    description: 'Ties strings together',
    license: 'ISC',
    readme: '# Twine\n\nTies strings together.\n',
  },
  {
    name: 'sundial',
    version: '4.2.0',
    description: 'Tells the time',
    license: 'MIT',
    deprecated: 'It stops at night. Use a clock.',
    readme: '# Sundial\n\nTells the time.\n',
  },
  {
    name: '@staff/rota',
    version: '1.0.0',
    description: 'Says who waters when',
    keywords: ['office'],
    license: 'UNLICENSED',
    readme: '# Rota\n\nFor anyone with an account.\n',
  },
  {
    name: '@internal/payroll',
    version: '3.0.0',
    description: 'Pays the gardeners',
    keywords: ['office'],
    license: 'UNLICENSED',
    readme: '# Payroll\n\nFor maintainers only.\n',
  },
]
