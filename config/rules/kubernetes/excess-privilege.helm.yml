apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  {{- if .Values.debug }}
  # ok: kubernetes-privileged-container
  hostPID: true
  {{- end }}
