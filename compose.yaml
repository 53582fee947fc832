# A clinic line with an Asterisk and a PostgreSQL of its own; see docs/deploy.md.
# It uses the host's network, as SIP and RTP do not survive a container's NAT, and serves on 127.0.0.1 only.
name: dutyline

x-confined: &confined
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: {core: 0}
  network_mode: host

services:
  database:
    <<: *confined
    build: {context: ., target: database}
    network_mode: none  # it is reached by its socket, and so needs no password
    restart: unless-stopped
    volumes:
      - database:/var/lib/database
      - database-socket:/run/postgresql
    healthcheck:
      test: [CMD, pg_isready, --quiet]
      interval: 2s
      start_period: 1m

  set-up:
    <<: *confined
    build: {context: ., target: agent}
    command: [/usr/src/dutyline/deploy/container/set-up]
    volumes:
      - site:/var/lib/dutyline
      - asterisk:/var/lib/dutyline/asterisk
      - models:/var/cache/dutyline
      - database-socket:/run/postgresql
      - speech:/speech
    depends_on:
      database: {condition: service_healthy}

  asterisk:
    <<: *confined
    build: {context: ., target: asterisk}
    restart: unless-stopped
    volumes:
      - asterisk:/etc/asterisk:ro
    healthcheck:
      test: [CMD, asterisk, -rx, core waitfullybooted]
      interval: 5s
      start_period: 1m
    depends_on:
      set-up: {condition: service_completed_successfully}

  agent:
    <<: *confined
    build: {context: ., target: agent}
    restart: unless-stopped
    stop_grace_period: 330s  # 30 s above drain_seconds
    volumes:
      - site:/var/lib/dutyline
      - asterisk:/var/lib/dutyline/asterisk
      - models:/var/cache/dutyline
      - database-socket:/run/postgresql
    healthcheck:
      test: [CMD, python, -c, "import httpx; httpx.get('http://127.0.0.1:8481/readyz', trust_env=False).raise_for_status()"]
      interval: 5s
      start_period: 10m
    depends_on:
      database: {condition: service_healthy}
      asterisk: {condition: service_healthy}

  test-calls:
    <<: *confined
    build: {context: ., target: test-calls}
    profiles: [test]
    volumes:
      - speech:/speech:ro
    depends_on:
      agent: {condition: service_healthy}

volumes:
  asterisk:
  database:
  database-socket:
  models:
  site:
  speech:
