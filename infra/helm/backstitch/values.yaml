# docs/kubernetes.md explains the chart, and docs/configuration.md lists the environment variables.

# Build it with `docker build --target production --file infra/Dockerfile .`, and push it to your registry.
image:
  repository: ""
  # The default is the chart's appVersion. A digest overrides the tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  # The names of Secrets.
  pullSecrets: []

# The settings of every workload. Each entry of `services`, and `console`, can override any of them.
# Maps are merged by key, and lists are replaced.
defaults:
  # Environment variables, such as KAFKA_BROKERS. An object is passed as JSON, and a boolean as on or off.
  env:
    HOST: 0.0.0.0
    OPERATOR_HOST: 0.0.0.0
  # Environment variables from existing Secrets. The chart creates no Secret.
  secretEnv:
    ADMIN_TOKEN: { name: backstitch, key: admin-token }
  # Existing Secrets to mount: `kafka: kafka-tls` mounts the Secret kafka-tls at /etc/backstitch/kafka.
  secretFiles: {}

  # The console always has one replica, and ignores `replicas`, `autoscaling`, `maxUnavailable` and `waitForKafka`.
  replicas: 2
  autoscaling:
    enabled: false
    minReplicas: 2
    # A replica consumes nothing if a topic has fewer partitions than this. KAFKA_PARTITIONS defaults to 3.
    maxReplicas: 3
    targetCpuPercent: 70
  # The PodDisruptionBudget: how many replicas an eviction, such as a node drain, may take down at once.
  maxUnavailable: 1
  # Whether a new pod must join its consumer group before it gets requests. If so, wrong Kafka settings stop a rollout.
  waitForKafka: true
  # How long a terminating pod keeps serving, while load balancers remove it.
  shutdownDelaySeconds: 5

  resources:
    requests: { cpu: 250m, memory: 256Mi }
    limits: { memory: 1Gi }
  service:
    type: ClusterIP
    annotations: {}
  # The name of an existing ServiceAccount. No pod mounts a token for the Kubernetes API.
  serviceAccountName: ""
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  podSecurityContext:
    runAsNonRoot: true
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 1000
    seccompProfile: { type: RuntimeDefault }
  securityContext:
    allowPrivilegeEscalation: false
    readOnlyRootFilesystem: true
    capabilities: { drop: [ALL] }

# The participants of the saga. Each key is a directory of services/.
services:
  order:
    port: 3001
    operatorPort: 3051
    # Order takes orders while Kafka is down, so a pod that starts during an outage must get requests too.
    waitForKafka: false
    secretEnv:
      DATABASE_URL: { name: backstitch, key: order-database-url }
  product:
    port: 3002
    operatorPort: 3052
    env:
      DEMO_CATALOG: false
    secretEnv:
      DATABASE_URL: { name: backstitch, key: product-database-url }
  payment:
    port: 3003
    operatorPort: 3053
    secretEnv:
      DATABASE_URL: { name: backstitch, key: payment-database-url }

console:
  enabled: true
  port: 3000
  resources:
    requests: { cpu: 100m }
  # The volume for the record of operator actions. Without it, the record ends with the pod.
  persistence:
    enabled: true
    size: 1Gi
    # The default is the cluster's default class.
    storageClassName: ""

# One Job for each service migrates its database before an installation or upgrade changes any pod.
migrations:
  enabled: true
  # A Job that cannot reach its database fails after this time. Keep it below Helm's --timeout.
  timeoutSeconds: 240

# Each `...From` is a list of NetworkPolicy peers.
networkPolicy:
  enabled: true
  # Who may reach the public ports, in addition to the release's own pods. An empty list admits every source.
  publicFrom: []
  # Who may reach the operator ports, in addition to the console. Name your Prometheus here.
  operatorFrom: []
  # Who may reach the console. `kubectl port-forward` needs no entry.
  consoleFrom: []
  # NetworkPolicy egress rules for Kafka, PostgreSQL and the providers. With any rule, pods can reach only these
  # destinations, DNS and each other. An empty list does not restrict egress.
  egress: []

# For Istio: a DestinationRule for each service, and a VirtualService that turns the mesh's retries off.
destinationRule:
  enabled: false
  # Other hosts of the mesh that the services call, such as the gateway and the mailer. They get the same two objects.
  extraHosts: []
  connectionPool:
    tcp: { maxConnections: 1024, connectTimeout: 1s }
    http: { http1MaxPendingRequests: 1024, http2MaxRequests: 1024 }
  outlierDetection:
    consecutive5xxErrors: 5
    interval: 5s
    baseEjectionTime: 15s
    # In a database outage every replica answers 503, and some must remain to report the recovery.
    maxEjectionPercent: 50
