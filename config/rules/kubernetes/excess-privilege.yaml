rules:
  - id: kubernetes-privileged-container
    languages: [yaml]
    severity: WARNING
    message: A container runs without the limits that keep it apart from its node.
    metadata:
      cwe: CWE-250
      confidence: HIGH
      fix: Remove the setting, and add only the capabilities that the container needs.
    paths: {use: outside-tests}
    patterns:
      - use: workload
      - pattern-regex: |-
          (?xm) ^[ ]+ (?:-[ ]+)? (?:securityContext:[ ]*\{[^\n\#]*?)? \K (?:
              (?:privileged|allowPrivilegeEscalation|hostPID|hostIPC|hostNetwork):[ ]*true\b
            | (?:capabilities:[ ]*\{[ ]*)?add:[\s\w"',\[-]*?\b(?:ALL|(?:CAP_)?SYS_(?:ADMIN|MODULE))\b
            | type:[ ]*Unconfined
          )

  - id: kubernetes-root-user
    languages: [yaml]
    severity: WARNING
    message: A container is told to run as root.
    metadata:
      cwe: CWE-250
      confidence: MEDIUM
      fix: Set runAsNonRoot to true and runAsUser to an unprivileged id.
    paths: {use: outside-tests}
    patterns:
      - use: workload
      - pattern-regex: (?m)^[ ]+\KrunAsUser:[ ]*0\b

  - id: kubernetes-host-mount
    languages: [yaml]
    severity: WARNING
    message: A pod mounts the container runtime's socket or a system folder, and with it controls the node.
    metadata:
      cwe: CWE-250
      confidence: HIGH
      fix: Use a volume claim, a ConfigMap or an emptyDir instead of this hostPath.
    paths: {use: outside-tests}
    patterns:
      - use: workload
      - pattern-regex: |-
          (?xm) ^[ ]+ (?:-[ ]+)? hostPath: (?:\s*\#.*)* [\s{]* (?:type:[ ]*\S+\s+)? \K path:[ ]*["']?
          (?: / | /(?:etc|root|var/run|run|var/lib/kubelet)/? | \S*(?:docker|containerd|crio)\.sock )
          (?=["',}\s])

  - id: kubernetes-wildcard-policy
    languages: [yaml]
    severity: WARNING
    message: A role allows every action on every resource, or an account is made administrator of the cluster.
    metadata:
      cwe: CWE-269
      confidence: HIGH
      fix: Grant a role that lists only the verbs and resources that are needed.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?ms)\A(?=(?:(?!apiVersion:[ ]*["']?rbac\.)[^\n]*+\n)*+apiVersion).+
      - use: no-template
      - pattern-regex: |-
          (?xm) ^[ ]* (?:-[ ]+)? (?:
              \K (?:resources|verbs): [\s\[-]*["']\*["']\]? \s+
              (?:apiGroups:[\s\[-]*\S+\s+)?
              (?:resources|verbs): [\s\[-]*["']\*["']
            | roleRef: (?:\n[ ]+.*){0,4}? \n[ ]+ \K name:[ ]*["']?cluster-admin(?![\w-])
          )
      # Every resource of one named group is not every resource.
      - pattern-not-inside:
          pattern-regex: apiGroups:[\s\[-]*["']?\w[\w.-]*["']?\]?\s+resources:[\s\[-]*\S+\s+verbs:[\s\[-]*\S+
