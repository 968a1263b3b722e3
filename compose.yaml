# One machine: a TLS proxy, a server, a worker and PostgreSQL. docs/operating.md says what goes in .env.
x-portal: &portal
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgres://portal:${DATABASE_PASSWORD:?set it in .env}@database/portal
    MASTER_KEY: ${MASTER_KEY:?set it in .env}
    PUBLIC_URL: https://${PORTAL_HOST:?set it in .env}
    TRUSTED_PROXIES: 172.29.0.0/24
    RUN_JOBS: 'false'
  volumes:
    - files:/data
  depends_on:
    database:
      condition: service_healthy

services:
  server: *portal

  worker:
    <<: *portal
    command: [worker, --port, '3000']

  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: portal
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, portal]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${PORTAL_HOST} --to server:3000
    ports: ['80:80', '443:443']
    volumes:
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.0.0/24

volumes:
  files:
  database:
  certificates:
