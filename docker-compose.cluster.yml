# Three brokers: docker compose -f docker-compose.yml -f docker-compose.cluster.yml up

# A separate project, because a single broker's data cannot join a cluster.
name: backstitch-cluster

x-client: &client # The list of docker-compose.yml, with cluster.env before services.env so that services.env still takes effect.
  env_file: !override
    - infra/compose/defaults.env
    - infra/compose/cluster.env
    - { path: services.env, required: false }
    - infra/compose/settings.env

x-broker: &broker
  extends: { file: docker-compose.yml, service: kafka }
  env_file: infra/kafka/cluster.env

x-quorum: &quorum
  KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093,2@kafka-2:9093,3@kafka-3:9093
  KAFKA_LISTENERS: INTERNAL://:9092,CONTROLLER://:9093

services:
  order: *client
  product: *client
  payment: *client
  console: *client

  kafka:
    env_file: infra/kafka/cluster.env
    environment:
      <<: *quorum
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka:9092

  kafka-2:
    <<: *broker
    volumes: ["kafka-2:/var/lib/kafka/data"]
    environment:
      <<: *quorum
      KAFKA_NODE_ID: 2
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka-2:9092

  kafka-3:
    <<: *broker
    volumes: ["kafka-3:/var/lib/kafka/data"]
    environment:
      <<: *quorum
      KAFKA_NODE_ID: 3
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka-3:9092

volumes:
  kafka-2:
  kafka-3:
