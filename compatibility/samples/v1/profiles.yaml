profiles:
  - id: buyer
    name: A buyer
    env: local
    baseURL: http://127.0.0.1:4391
    tags: [core]
    account: ada@shop.example
    sessionCheck: { loggedInSelector: '#user', timeoutMs: 20000 }
  - id: live
    env: production
    baseURL: https://shop.example
