{{- if .Values.migrations.enabled }}
{{- $labelContext := dict "root" . "component" "migration" }}
{{- range $name, $workload := omit (include "backstitch.workloads" . | fromYaml) "console" }}
{{- $context := dict "root" $ "workload" $workload }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $workload.fullName }}-migrate
  labels: {{- include "backstitch.labels" $labelContext | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    # A failed Job remains until the next attempt, so that its log can be read.
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  # A failed migration is recorded in the database, so a second attempt would fail too.
  backoffLimit: 0
  activeDeadlineSeconds: {{ int $.Values.migrations.timeoutSeconds }}
  template:
    metadata:
      # A sidecar that never exits would keep the Job from completing.
      labels: {{- merge (include "backstitch.selector" $labelContext | fromYaml) (dict "sidecar.istio.io/inject" "false") $workload.podLabels | toYaml | nindent 8 }}
    spec:
      restartPolicy: Never
      {{- include "backstitch.podFields" $context | nindent 6 }}
      containers:
        - name: migrate
          command: [node, services/{{ $name }}/src/migrate.ts]
          {{- include "backstitch.containerFields" $context | nindent 10 }}
          env: {{- include "backstitch.variables" (dict "secretEnv" (pick $workload.secretEnv "DATABASE_URL")) | trim | nindent 12 }}
{{- end }}
{{- if .Values.networkPolicy.enabled }}
---
# This is a hook too, because the Jobs of a first installation run before any other object exists.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-migration
  labels: {{- include "backstitch.labels" $labelContext | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  podSelector:
    matchLabels: {{- include "backstitch.selector" $labelContext | nindent 6 }}
  {{- if .Values.networkPolicy.egress }}
  policyTypes: [Ingress, Egress]
  egress: {{- include "backstitch.externalEgress" . | nindent 4 }}
  {{- else }}
  policyTypes: [Ingress]
  {{- end }}
{{- end }}
{{- end }}
