# Each test runs once for every profile of the chosen environment. The shop picks its region by host name.
profiles:
  - id: us
    name: Fernhill Supply (United States)
    env: local
    baseURL: http://127.0.0.1:4310

  - id: eu
    name: Fernhill Supply (Europe)
    env: local
    baseURL: http://localhost:4310
