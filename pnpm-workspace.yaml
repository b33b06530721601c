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

patchedDependencies:
  # The driver copies byte arrays one byte at a time, which took most of the time to store or load matrices.
  neo4j-driver-bolt-connection@6.3.2: patches/neo4j-driver-bolt-connection@6.3.2.patch
