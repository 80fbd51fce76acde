packages:
  - packages/*
  - adapters/*
  - reporters/*
  - examples/*
  - scripts

# These ship their programs as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - esbuild
  - unrs-resolver
autoInstallPeers: false
