shared:
  # SSH, Telnet, SMB, Docker, etcd, remote desktops and the usual databases, or every port.
  private-ports:
    metavariable-regex:
      metavariable: $PORTS
      regex: (?s).*(\b(22|23|445|1433|1521|237[59]|3306|3389|5432|5900|6379|9200|11211|27017|[01]-65535)\b|"\*")

  aws-every-port:
    pattern-either:
      - pattern: ingress { protocol = "=~/^(-1|all)$/" }
      - pattern: ingress { protocol = -1 }
      - pattern: resource $TYPE $NAME { protocol = "=~/^(-1|all)$/" }
      - pattern: resource $TYPE $NAME { ip_protocol = "-1" }

  # A range that holds one of the same ports.
  aws-private-port:
    patterns:
      - pattern-either:
          - pattern: |
              ingress {
                from_port = $FROM
                to_port = $TO
              }
          - pattern: |
              resource $TYPE $NAME {
                from_port = $FROM
                to_port = $TO
              }
      - metavariable-comparison:
          comparison: >-
            ($FROM <= 23 and $TO >= 22) or ($FROM <= 3389 and $TO >= 3306) or ($FROM <= 5432 and $TO >= 5432)
            or ($FROM <= 6379 and $TO >= 6379) or $FROM in [445, 1433, 1521, 2375, 2379, 5900, 9200, 11211, 27017]

rules:
  - id: terraform-open-port
    languages: [terraform]
    severity: WARNING
    message: A firewall rule opens a port for administration or a database to the whole internet.
    metadata:
      cwe: CWE-284
      confidence: HIGH
      fix: Allow only the addresses or groups that need the port, or reach it through a bastion or VPN.
    paths: {use: outside-tests}
    pattern-either:
      # AWS
      - patterns:
          - pattern-either:
              - pattern: ingress { ... }
              - pattern: resource "aws_vpc_security_group_ingress_rule" $NAME { ... }
              - pattern: resource "aws_security_group_rule" $NAME { type = "ingress" }
          - pattern-regex: (?m)^[^\n#]*?\K\b\w*cidr_(?:blocks|ipv[46])\s*=\s*(?:\[[^\]]*)?"(?:0\.0\.0\.0|::)/0"
          - pattern-either:
              - pattern-inside: {use: aws-every-port}
              - pattern-inside: {use: aws-private-port}
      # Google
      - patterns:
          - pattern-regex: (?m)^[^\n#]*?\K\bsource_ranges\s*=\s*\[[^\]]*"(?:0\.0\.0\.0|::)/0"
          - pattern-inside:
              patterns:
                - pattern: resource "google_compute_firewall" $NAME { ... }
                - pattern-either:
                    - pattern: resource $TYPE $NAME { allow { protocol = "all" } }
                    - patterns:
                        - pattern: resource $TYPE $NAME { allow { ports = $PORTS } }
                        - use: private-ports
      # Azure
      - patterns:
          - pattern-regex: (?m)^[^\n#]*?\K\bsource_address_prefix\s*=\s*"(?:\*|0\.0\.0\.0(?:/0)?|Internet|[aA]ny)"
          - pattern-inside:
              patterns:
                - pattern-either:
                    - pattern: security_rule { destination_port_range = $PORTS }
                    - pattern: security_rule { destination_port_ranges = $PORTS }
                    - pattern: resource "azurerm_network_security_rule" $NAME { destination_port_range = $PORTS }
                    - pattern: resource "azurerm_network_security_rule" $NAME { destination_port_ranges = $PORTS }
                - use: private-ports
                - pattern-not-regex: '"(?:Deny|Outbound|Icmp)"'
