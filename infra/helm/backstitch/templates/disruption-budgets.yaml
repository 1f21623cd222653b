{{- range $name, $workload := omit (include "backstitch.workloads" . | fromYaml) "console" }}
{{- $context := dict "root" $ "component" $name }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $workload.fullName }}
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
spec:
  maxUnavailable: {{ toJson $workload.maxUnavailable }}
  # Otherwise a database outage, in which no replica is ready, would block every node drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "backstitch.selector" $context | nindent 6 }}
{{- end }}
