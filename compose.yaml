# Two replicas on one PostgreSQL. Put the App's credentials and a POSTGRES_PASSWORD in .env, then: docker compose up -d
services:
  # Point the proxy that ends TLS at both ports. Replicas of one service that share a range can race for one port.
  dejabug: &dejabug
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    environment:
      APP_ID: ${APP_ID:?register the App first, with npm start}
      PRIVATE_KEY: ${PRIVATE_KEY:?register the App first, with npm start}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:?register the App first, with npm start}
      GITHUB_API_URL: ${GITHUB_API_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      WRITE_INTERVAL_MS: ${WRITE_INTERVAL_MS:-}
      MAX_CLONE_MB: ${MAX_CLONE_MB:-}
      MAX_ALL_CLONES_MB: ${MAX_ALL_CLONES_MB:-}
      DATABASE_URL: postgres://dejabug@postgres/dejabug
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one and add it to .env}
    depends_on:
      postgres:
        condition: service_healthy

  dejabug-2:
    <<: *dejabug
    ports:
      - 127.0.0.1:3001:3000

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: dejabug
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one and add it to .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's first-time setup doesn't listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dejabug]
      interval: 5s
      start_period: 60s

volumes:
  postgres:
