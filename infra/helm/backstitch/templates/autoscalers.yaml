{{- range $name, $workload := omit (include "backstitch.workloads" . | fromYaml) "console" }}
{{- if $workload.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ $workload.fullName }}
  labels: {{- include "backstitch.labels" (dict "root" $ "component" $name) | nindent 4 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ $workload.fullName }} }
  minReplicas: {{ $workload.autoscaling.minReplicas }}
  maxReplicas: {{ $workload.autoscaling.maxReplicas }}
  metrics:
    - type: ContainerResource
      containerResource:
        name: cpu
        container: {{ quote $name }}
        target: { type: Utilization, averageUtilization: {{ $workload.autoscaling.targetCpuPercent }} }
  behavior:
    # Each change rebalances the consumer group, so replicas are removed one at a time.
    scaleDown:
      policies: [{ type: Pods, value: 1, periodSeconds: 60 }]
{{- end }}
{{- end }}
