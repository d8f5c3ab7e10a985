apiVersion: apps/v1
kind: Deployment
metadata:
  name: agent
spec:
  template:
    spec:
      # ruleid: kubernetes-privileged-container
      hostPID: true
      containers:
        - name: agent
          securityContext:
            # ruleid: kubernetes-privileged-container
            privileged: true
            # ruleid: kubernetes-root-user
            runAsUser: 0
            capabilities:
              # ruleid: kubernetes-privileged-container
              add: ["NET_ADMIN", "SYS_ADMIN"]
        - name: web
          securityContext:
            # ok: kubernetes-privileged-container
            allowPrivilegeEscalation: false
            # ok: kubernetes-root-user
            runAsUser: 1000
            capabilities:
              # ok: kubernetes-privileged-container
              add:
                - NET_BIND_SERVICE
              drop:
                - ALL
      volumes:
        - name: runtime
          hostPath:
            # ruleid: kubernetes-host-mount
            path: /var/run/docker.sock
        - name: node
          # ruleid: kubernetes-host-mount
          hostPath: {path: /}
        - name: logs
          hostPath:
            # ok: kubernetes-host-mount
            path: /var/log
---
apiVersion: example.com/v1
kind: Account
spec:
  # ok: kubernetes-privileged-container
  privileged: true
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
rules:
  - apiGroups: ["*"]
    # ruleid: kubernetes-wildcard-policy
    resources: ["*"]
    verbs: ["*"]
  - apiGroups: [""]
    # ok: kubernetes-wildcard-policy
    resources: ["*"]
    verbs: [get, list]
  # ok: kubernetes-wildcard-policy
  - apiGroups: [metrics.k8s.io]
    resources: ["*"]
    verbs: ["*"]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
roleRef:
  kind: ClusterRole
  # ruleid: kubernetes-wildcard-policy
  name: cluster-admin
