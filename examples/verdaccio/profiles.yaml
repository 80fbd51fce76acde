# Two accounts on one registry. Each test runs once for each, already signed in.
x-registry: &registry
  env: local
  baseURL: http://127.0.0.1:4330
  # The header greets any token, even one that the server refuses. So the check opens a package that needs an account.
  sessionCheckPath: /-/web/detail/@staff/rota
  sessionCheck:
    loggedInSelector: '[data-testid=sidebar]'
    loggedOutSelector: 'text=you need credentials'
    timeoutMs: 30000

profiles:
  - id: maintainer
    account: ada
    <<: *registry

  - id: reader
    account: grace
    <<: *registry
