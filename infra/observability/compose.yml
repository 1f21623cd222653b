# Started with `docker compose --profile observability up`. See docs/telemetry.md.

x-tool: &tool
  profiles: [observability]
  attach: false
  logging:
    driver: json-file
    options: { max-size: 8m, max-file: "2" }

# These tools have no authentication here, so they are published on loopback regardless of SAGA_PUBLISH_HOST.
services:
  prometheus:
    <<: *tool
    build: { context: ., dockerfile: prometheus.Dockerfile }
    pull_policy: build
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["prometheus:/prometheus"]
    # For ADMIN_TOKEN.
    env_file: [{ path: ../../services.env, required: false }, ../compose/settings.env]
    environment: { GATEWAY_API_KEY: "", STRIPE_SECRET_KEY: "", STRIPE_WEBHOOK_SECRET: "", SMTP_URL: "" }

  grafana:
    <<: *tool
    build: grafana
    pull_policy: build
    ports: ["127.0.0.1:3030:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/sagas.json
      # Jaeger serves only version 3 of its HTTP API.
      GF_FEATURE_TOGGLES_ENABLE: jaegerEnableGrpcEndpoint
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"

  jaeger:
    <<: *tool
    image: jaegertracing/jaeger:2.23.0
    ports: ["127.0.0.1:16686:16686"]
    # The services resolve this alias to detect that the profile is running.
    networks: { default: { aliases: [observability.backstitch.invalid] } }

volumes:
  prometheus:
