{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- range $name, $workload := include "backstitch.workloads" . | fromYaml }}
{{- $context := dict "root" $ "component" $name }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $workload.fullName }}
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "backstitch.selector" $context | nindent 6 }}
  policyTypes: [Ingress{{ if $policy.egress }}, Egress{{ end }}]
  {{- if ne $name "console" }}
  ingress:
    - ports: [{ port: {{ $workload.port }} }]
      {{- with $policy.publicFrom }}
      from:
        - podSelector:
            matchLabels: {{- include "backstitch.releaseSelector" $ | nindent 14 }}
        {{- toYaml . | nindent 8 }}
      {{- end }}
    - ports: [{ port: {{ $workload.operatorPort }} }]
      from:
        - podSelector:
            matchLabels: {{- include "backstitch.selector" (dict "root" $ "component" "console") | nindent 14 }}
        {{- with $policy.operatorFrom }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
  {{- else if $policy.consoleFrom }}
  ingress:
    - ports: [{ port: {{ $workload.port }} }]
      from: {{- toYaml $policy.consoleFrom | nindent 8 }}
  {{- end }}
  {{- if $policy.egress }}
  egress:
    - to:
        - podSelector:
            matchLabels: {{- include "backstitch.releaseSelector" $ | nindent 14 }}
    {{- include "backstitch.externalEgress" $ | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
