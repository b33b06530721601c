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
  # Its script downloads libtensorflow, which few runs need; scripts/build-tfjs-binding.ts builds it on request.
  - "@tensorflow/tfjs-node"
  - "@apollo/protobufjs"
  - cbor-extract
  - sharp
  - msgpackr-extract
