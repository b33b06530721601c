packages:
  - packages/*
  - services/*
  - graph-db
  - web
  - cli
  - e2e
  - bench

onlyBuiltDependencies:
  - node
  - esbuild

ignoredBuiltDependencies:
  - "@apollo/protobufjs"
  - cbor-extract
  - sharp
  - msgpackr-extract
