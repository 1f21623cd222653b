{{- range $name, $workload := include "backstitch.workloads" . | fromYaml }}
{{- $context := dict "root" $ "workload" $workload "component" $name }}
{{- $isConsole := eq $name "console" }}

{{- /* The variables that the chart derives. The workload's own `env` and `secretEnv` override them. */}}
{{- $env := dict "PORT" $workload.port }}
{{- if $isConsole }}
  {{- $_ := set $env "DATA_DIR" "/data" }}
  {{- range $serviceName, $service := $.Values.services }}
    {{- $host := printf "%s-%s" $.Release.Name $serviceName }}
    {{- $_ := set $env (printf "%s_URL" (upper $serviceName)) (printf "http://%s:%d" $host (int $service.port)) }}
    {{- $_ := set $env (printf "%s_OPERATOR_URLS" (upper $serviceName)) (printf "dns+http://%s-replicas:%d" $host (int $service.operatorPort)) }}
  {{- end }}
{{- else }}
  {{- $_ := set $env "OPERATOR_PORT" $workload.operatorPort }}
  {{- $_ := set $env "PRODUCT_URL" (printf "http://%s-product:%d" $.Release.Name (int $.Values.services.product.port)) }}
{{- end }}
{{- range $variable, $value := omit $workload.env "ALLOWED_HOSTS" }}{{ $_ := set $env $variable $value }}{{ end }}
{{- range $variable, $_ := $workload.secretEnv }}{{ $_ := unset $env $variable }}{{ end }}

{{- /* The console and Prometheus address a replica by its IP address, which is in brackets if it is IPv6. */}}
{{- $allowedHosts := list "$(POD_IP)" "[$(POD_IP)]" }}
{{- $serviceHost := ternary $workload.fullName (printf "%s-replicas" $workload.fullName) $isConsole }}
{{- $allowedHosts = append $allowedHosts $serviceHost }}
{{- $allowedHosts = append $allowedHosts (printf "%s.%s.svc" $serviceHost $.Release.Namespace) }}
{{- $allowedHosts = append $allowedHosts (include "backstitch.formatVariable" $workload.env.ALLOWED_HOSTS) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $workload.fullName }}
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
spec:
  {{- if $isConsole }}
  # Only one process may write the record of operator actions.
  replicas: 1
  strategy: { type: Recreate }
  {{- else }}
  {{- if not $workload.autoscaling.enabled }}
  replicas: {{ $workload.replicas }}
  {{- end }}
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  {{- end }}
  selector:
    matchLabels: {{- include "backstitch.selector" $context | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "backstitch.selector" $context | fromYaml) $workload.podLabels | toYaml | nindent 8 }}
      annotations: {{ toJson $workload.podAnnotations }}
    spec:
      # The process exits within 7 s of SIGTERM, which follows the preStop hook.
      terminationGracePeriodSeconds: {{ add $workload.shutdownDelaySeconds 10 }}
      {{- if not $isConsole }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "backstitch.selector" $context | nindent 14 }}
        {{- end }}
      {{- end }}
      {{- include "backstitch.podFields" $context | nindent 6 }}
        {{- if $isConsole }}
        - name: data
          {{- if $workload.persistence.enabled }}
          persistentVolumeClaim: { claimName: {{ $workload.fullName }} }
          {{- else }}
          emptyDir: {}
          {{- end }}
        {{- end }}
      containers:
        - name: {{ $name | quote }}
          command: [node, services/{{ $name }}/src/main.ts]
          {{- include "backstitch.containerFields" $context | nindent 10 }}
            {{- if $isConsole }}
            - { name: data, mountPath: /data }
            {{- end }}
          ports:
            - { name: http, containerPort: {{ $workload.port }} }
            {{- if not $isConsole }}
            - { name: operator, containerPort: {{ $workload.operatorPort }} }
            {{- end }}
          env:
            - name: POD_IP
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            - name: ALLOWED_HOSTS
              value: {{ compact $allowedHosts | join "," | quote }}
            {{- include "backstitch.variables" (dict "env" $env "secretEnv" $workload.secretEnv) | trim | nindent 12 }}
          startupProbe:
            {{- if and $workload.waitForKafka (not $isConsole) }}
            httpGet: { path: /readyz, port: http }
            # A restart ends no outage and no recovery, so the pod may wait for a day.
            failureThreshold: 86400
            {{- else }}
            httpGet: { path: /healthz, port: http }
            failureThreshold: 120
            {{- end }}
            periodSeconds: 1
            timeoutSeconds: 5
          # The public routes need no Kafka, because events wait in the outbox.
          readinessProbe:
            httpGet: { path: "/readyz?exclude=kafka", port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          {{- if $workload.shutdownDelaySeconds }}
          lifecycle:
            preStop:
              sleep: { seconds: {{ $workload.shutdownDelaySeconds }} }
          {{- end }}
{{- end }}
