{{/*
A "workload" is one entry of `services`, or `console`, merged over `defaults`, with the added fields `name` and `fullName`.
The templates below that take `root` and `workload` expect them in a dict.
*/}}

{{/* Returns the workloads as a YAML map by name. */}}
{{- define "backstitch.workloads" -}}
{{- $settingsByName := deepCopy .Values.services }}
{{- if .Values.console.enabled }}
{{- $_ := set $settingsByName "console" .Values.console }}
{{- end }}
{{- $workloads := dict }}
{{- range $name, $settings := $settingsByName }}
{{- $workload := mergeOverwrite (deepCopy $.Values.defaults) (deepCopy $settings) }}
{{- $_ := set $workload "name" $name }}
{{- $_ := set $workload "fullName" (printf "%s-%s" $.Release.Name $name) }}
{{- /* A workload's own variable also overrides a default of the other kind. */}}
{{- range $variable, $_ := $settings.env }}
{{- if not (hasKey ($settings.secretEnv | default dict) $variable) }}
{{- $_ := unset $workload.secretEnv $variable }}
{{- end }}
{{- end }}
{{- range $variable, $_ := $workload.secretEnv }}
{{- $_ := unset $workload.env $variable }}
{{- end }}
{{- $_ := set $workloads $name $workload }}
{{- end }}
{{- toYaml $workloads }}
{{- end }}

{{- define "backstitch.releaseSelector" -}}
app.kubernetes.io/name: backstitch
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Takes `root` and `component`. */}}
{{- define "backstitch.selector" -}}
{{ include "backstitch.releaseSelector" .root }}
app.kubernetes.io/component: {{ .component | quote }}
{{- end }}

{{/* Takes `root` and `component`. */}}
{{- define "backstitch.labels" -}}
{{ include "backstitch.selector" . }}
app.kubernetes.io/managed-by: {{ .root.Release.Service }}
helm.sh/chart: {{ .root.Chart.Name }}-{{ .root.Chart.Version | replace "+" "_" }}
{{- end }}

{{/* Formats a value of `env` as the text that the service reads. */}}
{{- define "backstitch.formatVariable" -}}
{{- if kindIs "string" . }}{{ . }}
{{- else if kindIs "bool" . }}{{ ternary "on" "off" . }}
{{- else if kindIs "slice" . }}{{ join "," . }}
{{- else if not (kindIs "invalid" .) }}{{ toJson . }}
{{- end }}
{{- end }}

{{/* Renders the maps `env` and `secretEnv` as a container's list of variables. */}}
{{- define "backstitch.variables" -}}
{{- range $name, $value := .env }}
- name: {{ $name | quote }}
  {{- /* Kubernetes would expand $(NAME), and reads $$ as $. */}}
  value: {{ include "backstitch.formatVariable" $value | replace "$" "$$" | quote }}
{{- end }}
{{- range $name, $reference := .secretEnv }}
- name: {{ $name | quote }}
  valueFrom:
    secretKeyRef: {{ toJson $reference }}
{{- end }}
{{- end }}

{{/* The fields of a pod that a Deployment and a migration Job share. `volumes` is last, so that a caller can add to it. */}}
{{- define "backstitch.podFields" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext: {{ toJson .workload.podSecurityContext }}
{{- range $field := list "serviceAccountName" "nodeSelector" "tolerations" "affinity" }}
{{- with get $.workload $field }}
{{ $field }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- with .root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
volumes:
  - name: tmp
    emptyDir: { sizeLimit: 64Mi }
  {{- range $directory, $secretName := .workload.secretFiles }}
  - name: secret-{{ $directory }}
    secret: { secretName: {{ quote $secretName }}, defaultMode: 288 } # Mode 0440.
  {{- end }}
{{- end }}

{{/* The fields of a container that a Deployment and a migration Job share. `volumeMounts` is last. */}}
{{- define "backstitch.containerFields" -}}
{{- $image := .root.Values.image -}}
{{- if $image.digest -}}
image: {{ printf "%s@%s" $image.repository $image.digest | quote }}
{{- else -}}
image: {{ printf "%s:%s" $image.repository ($image.tag | default .root.Chart.AppVersion) | quote }}
{{- end }}
imagePullPolicy: {{ $image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext: {{ toJson .workload.securityContext }}
resources: {{ toJson .workload.resources }}
volumeMounts:
  - { name: tmp, mountPath: /tmp }
  {{- range $directory, $_ := .workload.secretFiles }}
  - { name: secret-{{ $directory }}, mountPath: /etc/backstitch/{{ $directory }}, readOnly: true }
  {{- end }}
{{- end }}

{{/* The egress rules for DNS and `networkPolicy.egress`. */}}
{{- define "backstitch.externalEgress" -}}
- ports: [{ protocol: UDP, port: 53 }, { protocol: TCP, port: 53 }]
{{ toYaml .Values.networkPolicy.egress }}
{{- end }}
