# echo "NEO4J_PASSWORD=$(openssl rand -hex 16)" > .env && docker compose up
name: joshiki

x-joshiki: &joshiki
  build: .
  init: true
  environment:
    NEO4J_USERNAME: neo4j
    NEO4J_PASSWORD: ${NEO4J_PASSWORD:?put a password of at least 8 characters in .env, as docs/neo4j.md shows}

services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD}
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 1g
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_dbms_usage__report_enabled: 'false'
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      # Neo4j opens its HTTP port last, once the database has started.
      test: [CMD, wget, --quiet, --output-document=/dev/null, 'http://127.0.0.1:7474']
      interval: 5s
      start_period: 2m
    restart: unless-stopped

  # Writes nothing when the seed is already live.
  load:
    <<: *joshiki
    command: [load, --neo4j, 'bolt://neo4j:7687']
    depends_on:
      neo4j:
        condition: service_healthy

  server:
    <<: *joshiki
    command: [serve, --neo4j, 'bolt://neo4j:7687', --host, 0.0.0.0, --allow-host, localhost]
    ports:
      - 127.0.0.1:4000:4000
    depends_on:
      load:
        condition: service_completed_successfully
    healthcheck:
      test: [CMD, node, --eval, "fetch('http://127.0.0.1:4000/ready').then((reply) => process.exit(reply.ok ? 0 : 1))"]
      interval: 10s
      start_period: 1m
    restart: unless-stopped

volumes:
  neo4j-data:
