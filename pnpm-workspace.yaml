packages:
  - app
  - bench
  - e2e
  - packages/*
  - server

# Each of these ships a prebuilt binary, so its install script has nothing to add.
allowBuilds:
  "@parcel/watcher": false
  "@swc/core": false
  esbuild: false
