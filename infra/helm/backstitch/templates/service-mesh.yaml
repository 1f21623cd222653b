{{- $mesh := .Values.destinationRule }}
{{- if $mesh.enabled }}
{{- $hostsByComponent := dict }}
{{- range $name, $_ := .Values.services }}
{{- $_ := set $hostsByComponent $name (printf "%s-%s" $.Release.Name $name) }}
{{- end }}
{{- range $index, $host := $mesh.extraHosts }}
{{- $_ := set $hostsByComponent (printf "host-%d" $index) $host }}
{{- end }}
{{- range $component, $host := $hostsByComponent }}
{{- $context := dict "root" $ "component" $component }}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: {{ $.Release.Name }}-{{ $component }}
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
spec:
  host: {{ quote $host }}
  {{- if not (hasKey $.Values.services $component) }}
  # Other namespaces keep their own rules for this host.
  exportTo: ["."]
  {{- end }}
  trafficPolicy:
    connectionPool: {{- mergeOverwrite (deepCopy $mesh.connectionPool) (dict "http" (dict "maxRetries" 0)) | toYaml | nindent 6 }}
    outlierDetection: {{- toYaml $mesh.outlierDetection | nindent 6 }}
---
# A DestinationRule's `maxRetries` only limits concurrent retries. `attempts` is what turns them off.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: {{ $.Release.Name }}-{{ $component }}
  labels: {{- include "backstitch.labels" $context | nindent 4 }}
spec:
  hosts: [{{ quote $host }}]
  {{- if not (hasKey $.Values.services $component) }}
  exportTo: ["."]
  {{- end }}
  http:
    - route: [{ destination: { host: {{ quote $host }} } }]
      retries: { attempts: 0 }
{{- end }}
{{- end }}
