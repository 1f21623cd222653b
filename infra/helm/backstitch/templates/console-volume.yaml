{{- if and .Values.console.enabled .Values.console.persistence.enabled }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-console
  labels: {{- include "backstitch.labels" (dict "root" . "component" "console") | nindent 4 }}
  annotations:
    # The record of operator actions remains after `helm uninstall`.
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.console.persistence.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: { storage: {{ quote .Values.console.persistence.size }} }
{{- end }}
