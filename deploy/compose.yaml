# Two workers, PostgreSQL and Redis, on 127.0.0.1:8000 for the host's nginx: see docs/hosting.md.
name: battlecards

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: ["serve", "--host", "0.0.0.0", "--workers", "2"]
    environment:
      BATTLECARDS_URL: ${BATTLECARDS_URL:-}
      BATTLECARDS_METRICS_TOKEN: ${BATTLECARDS_METRICS_TOKEN:-}
      DATABASE_URL: postgres://battlecards:${POSTGRES_PASSWORD:?Set it to letters and digits}@postgres/battlecards
      REDIS_URL: redis://redis:6379/0
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["site:/data"]
    init: true
    stop_grace_period: 20s
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: battlecards
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to letters and digits}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=battlecards"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    # It stores nothing.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  site:
  postgres:
