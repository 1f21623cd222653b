{{- range $name, $workload := include "backstitch.workloads" . | fromYaml }}
{{- $context := dict "root" $ "component" $name }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $workload.fullName }}
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
  {{- /* The console is never published through `defaults.service`. */}}
  {{- $service := ternary ($.Values.console.service | default dict) $workload.service (eq $name "console") }}
  annotations: {{ $service.annotations | default dict | toJson }}
spec:
  type: {{ $service.type | default "ClusterIP" }}
  selector: {{- include "backstitch.selector" $context | nindent 4 }}
  ports:
    - { name: http, port: {{ $workload.port }}, targetPort: http, appProtocol: http }
{{- if ne $name "console" }}
---
# The DNS name of this Service has the address of every replica, so that the console also sees those that are not ready.
apiVersion: v1
kind: Service
metadata:
  name: {{ $workload.fullName }}-replicas
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "backstitch.selector" $context | nindent 4 }}
  ports:
    # As plain TCP, a service mesh neither retries a request nor sends it to another replica.
    - { name: operator, port: {{ $workload.operatorPort }}, targetPort: operator, appProtocol: tcp }
{{- end }}
{{- end }}
