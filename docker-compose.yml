# `docker compose up` builds and starts everything. docs/configuration.md lists the variables.
name: backstitch

# Prometheus, Grafana and Jaeger, in a profile that is off by default.
include: [infra/observability/compose.yml]

x-service: &service # The builds are identical, so BuildKit runs their steps once.
  build: { context: ., dockerfile: infra/Dockerfile }
  pull_policy: build
  stop_grace_period: 12s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &bounded-logs
    driver: json-file
    options: { max-size: 8m, max-file: "2" }
  # A later file overrides an earlier one, and `environment` overrides them all. So that services.env takes
  # effect, `environment` holds only what differs from service to service.
  env_file:
    - infra/compose/defaults.env
    - { path: services.env, required: false }
    - infra/compose/settings.env
  depends_on:
    kafka: { condition: service_healthy }
    postgres: { condition: service_healthy }
    # A service exports traces only if Jaeger is running when the service starts.
    jaeger: { condition: service_started, required: false }

# Each container gets only the secrets that its service needs.
x-without-stripe-secrets: &without-stripe-secrets
  STRIPE_SECRET_KEY: ""
  STRIPE_WEBHOOK_SECRET: ""

x-without-secrets: &without-secrets
  <<: *without-stripe-secrets
  GATEWAY_API_KEY: ""
  SMTP_URL: ""

services:
  order:
    <<: *service
    command: order
    ports: ["${SAGA_PUBLISH_HOST:-127.0.0.1}:${SAGA_ORDER_PORT:-3001}:3001"]
    environment:
      <<: *without-stripe-secrets
      GATEWAY_API_KEY: ""
      PORT: 3001
      OPERATOR_PORT: 3051
      DATABASE_URL: postgresql://order:${ORDER_DB_PASSWORD:-order}@postgres/order

  product:
    <<: *service
    command: product
    ports: ["${SAGA_PUBLISH_HOST:-127.0.0.1}:${SAGA_PRODUCT_PORT:-3002}:3002"]
    environment:
      <<: *without-secrets
      PORT: 3002
      OPERATOR_PORT: 3052
      DATABASE_URL: postgresql://product:${PRODUCT_DB_PASSWORD:-product}@postgres/product

  payment:
    <<: *service
    command: payment
    ports: ["${SAGA_PUBLISH_HOST:-127.0.0.1}:${SAGA_PAYMENT_PORT:-3003}:3003"]
    volumes: ["gateway-key:/gateway-key"]
    environment:
      SMTP_URL: ""
      PORT: 3003
      OPERATOR_PORT: 3053
      DATABASE_URL: postgresql://payment:${PAYMENT_DB_PASSWORD:-payment}@postgres/payment

  providers:
    <<: *service
    command: providers
    ports: ["${SAGA_PUBLISH_HOST:-127.0.0.1}:${SAGA_PROVIDERS_PORT:-3004}:3004"]
    volumes: ["gateway-key:/gateway-key"]
    environment:
      <<: *without-stripe-secrets
      SMTP_URL: ""
      PORT: 3004
      OPERATOR_PORT: 3054
      DATABASE_URL: postgresql://providers:${PROVIDERS_DB_PASSWORD:-providers}@postgres/providers

  console:
    <<: *service
    command: console
    ports: ["${SAGA_PUBLISH_HOST:-127.0.0.1}:${SAGA_CONSOLE_PORT:-3000}:3000"]
    volumes: ["console:/data"]
    environment:
      <<: *without-secrets
      # PORT has its default of 3000, so that this container can detect a PORT in services.env.
      DATA_DIR: /data
      PUBLIC_CONSOLE_URL: http://${SAGA_PUBLIC_HOST:-127.0.0.1}:${SAGA_CONSOLE_PORT:-3000}
      PUBLIC_ORDER_URL: http://${SAGA_PUBLIC_HOST:-127.0.0.1}:${SAGA_ORDER_PORT:-3001}
      ORDER_URL: http://order:3001
      PAYMENT_URL: http://payment:3003
      PROVIDERS_URL: http://providers:3004
      ORDER_OPERATOR_URLS: http://order:3051
      PRODUCT_OPERATOR_URLS: http://product:3052
      PAYMENT_OPERATOR_URLS: http://payment:3053
      PROVIDERS_OPERATOR_URLS: http://providers:3054
      SUPERVISOR_URLS: http://order:3005,http://product:3005,http://payment:3005,http://providers:3005,http://console:3005

  kafka:
    build: infra/kafka
    pull_policy: build
    attach: false
    logging: *bounded-logs
    volumes: ["kafka:/var/lib/kafka/data"]
    env_file: infra/kafka/broker.env
    environment:
      CLUSTER_ID: YmFja3N0aXRjaC1rYWZrYQ
      KAFKA_HEAP_OPTS: -Xms128m -Xmx256m
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      # The HOST listener is for clients on the host. Publish port 3007 to use it.
      KAFKA_LISTENERS: INTERNAL://:9092,HOST://:3007,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka:9092,HOST://127.0.0.1:3007
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INTERNAL:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
    healthcheck:
      # The broker opens this port only when it is ready. Kafka's own scripts would start a JVM each time.
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/9092"]
      interval: 2s
      start_period: 120s

  postgres:
    build: infra/postgres
    pull_policy: build
    attach: false
    logging: *bounded-logs
    volumes: ["postgres:/var/lib/postgresql"]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-postgres}
      ORDER_DB_PASSWORD: ${ORDER_DB_PASSWORD:-order}
      PRODUCT_DB_PASSWORD: ${PRODUCT_DB_PASSWORD:-product}
      PAYMENT_DB_PASSWORD: ${PAYMENT_DB_PASSWORD:-payment}
      PROVIDERS_DB_PASSWORD: ${PROVIDERS_DB_PASSWORD:-providers}
    healthcheck:
      # Over TCP, because the server that provisions the roles listens only on its Unix socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, postgres]
      interval: 2s
      start_period: 120s

  # A local SMTP server with a web interface. See docs/mail.md.
  mailpit:
    profiles: [mailpit]
    image: axllent/mailpit:v1.33.1
    attach: false
    logging: *bounded-logs
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Always on loopback, because its web interface has no login and shows every mail.
    ports: ["127.0.0.1:8025:8025"]
    environment: { MP_DISABLE_VERSION_CHECK: "true", MP_SMTP_DISABLE_RDNS: "true" }

volumes:
  console:
  gateway-key:
  kafka:
  postgres:
