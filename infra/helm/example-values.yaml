# A shop with managed Kafka, Stripe, an SMTP server and a customer login. docs/kubernetes.md explains it.
image:
  repository: registry.example.com/backstitch
  tag: "1"

defaults:
  env:
    KAFKA_BROKERS: kafka.example.com:9093
    KAFKA_TLS: true
    KAFKA_SASL_MECHANISM: plain
    KAFKA_SASL_USERNAME: backstitch
    AUTH_ISSUER: https://login.example.com
    AUTH_AUDIENCE: backstitch
    CORS_ORIGINS: https://shop.example.com
  secretEnv:
    KAFKA_SASL_PASSWORD: { name: backstitch, key: kafka-password }

services:
  order:
    env:
      MAIL_FROM: Shop <shop@example.com>
    secretEnv:
      SMTP_URL: { name: backstitch, key: smtp-url }
  product:
    env:
      RECOMMENDER_URL: https://recommender.example.com
  payment:
    env:
      GATEWAY: stripe
    secretEnv:
      STRIPE_SECRET_KEY: { name: backstitch, key: stripe-secret-key }
      STRIPE_WEBHOOK_SECRET: { name: backstitch, key: stripe-webhook-secret }
