apiVersion: v1
kind: Pod
spec:
  containers:
    - name: api
      env:
        # ruleid: kubernetes-literal-password
        - name: DB_PASSWORD
          value: changeme
        # ok: kubernetes-literal-password
        - name: JWT_SECRET
          valueFrom:
            secretKeyRef: {name: api, key: jwt}
        # ok: kubernetes-literal-password
        - name: CACHE_PASSWORD
          value: "$(DB_PASSWORD)"
