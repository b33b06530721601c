# Not yet run with a Docker engine; docs/server.md gives the steps and says what has been checked.
name: commissure

x-commissure: &commissure
  image: commissure:local
  pull_policy: build
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped

x-queue-url: &queue-url redis://:${VALKEY_PASSWORD:?Set VALKEY_PASSWORD in deploy/.env}@valkey:6379

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD in deploy/.env}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 2g
    volumes: [neo4j:/data]
    healthcheck:
      test: wget --quiet --spider http://localhost:7474
      interval: 5s
      retries: 60

  # The queue is disposable, so it keeps nothing on disk.
  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, --requirepass, "${VALKEY_PASSWORD}", --maxmemory-policy, noeviction, --save, ""]

  server:
    <<: *commissure
    command: [serve, --host, 0.0.0.0, --port, "4747", --allow-host, server, --quiet]
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
      COMMISSURE_QUEUE_URL: *queue-url
      COMMISSURE_LOG_LEVEL: info
    ports: ["127.0.0.1:4747:4747"]
    volumes: [home:/data]
    depends_on:
      neo4j: { condition: service_healthy }
      valkey: { condition: service_started }
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - >-
          fetch("http://127.0.0.1:4747/ready", { headers: { authorization: "Bearer " + fs.readFileSync("/data/owner-token") } })
          .then((answer) => process.exit(answer.ok ? 0 : 1))
      interval: 10s
      start_period: 60s

  worker:
    <<: *commissure
    command: [worker, --server, "http://server:4747"]
    environment:
      COMMISSURE_QUEUE_URL: *queue-url
      COMMISSURE_TOKEN: ${WORKER_TOKEN:-}
    stop_grace_period: 2m
    deploy: { replicas: 2 }
    depends_on:
      server: { condition: service_healthy }

volumes:
  neo4j:
  home:
