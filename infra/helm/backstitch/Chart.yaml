apiVersion: v2
name: backstitch
description: Order, Product, Payment and the console of Backstitch, for your own Kafka and PostgreSQL
type: application
version: 0.1.0
appVersion: 0.1.0
# The `sleep` action of the preStop hook needs 1.30.
kubeVersion: ">=1.30.0-0"
