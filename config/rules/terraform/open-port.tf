resource "aws_security_group" "app" {
  ingress {
    from_port = 3389
    to_port   = 3389
    protocol  = "tcp"
    # ruleid: terraform-open-port
    cidr_blocks = ["10.0.0.0/8", "0.0.0.0/0"]
  }
  ingress {
    # ruleid: terraform-open-port
    ipv6_cidr_blocks = ["::/0"]
    to_port          = 6000
    from_port        = 5000
    protocol         = "tcp"
  }
  ingress {
    from_port = 0
    to_port   = 0
    protocol  = "-1"
    # ruleid: terraform-open-port
    cidr_blocks = ["0.0.0.0/0"]
  }
  ingress {
    from_port = 443
    to_port   = 443
    protocol  = "tcp"
    # ok: terraform-open-port
    cidr_blocks = ["0.0.0.0/0"]
  }
  ingress {
    from_port = 22
    to_port   = 22
    protocol  = "tcp"
    # ok: terraform-open-port
    cidr_blocks = ["10.0.0.0/8"]
  }
  egress {
    from_port = 0
    to_port   = 0
    protocol  = "-1"
    # ok: terraform-open-port
    cidr_blocks = ["0.0.0.0/0"]
  }
}

resource "aws_security_group_rule" "in" {
  type      = "ingress"
  from_port = 5432
  to_port   = 5432
  # ruleid: terraform-open-port
  cidr_blocks = ["0.0.0.0/0"]
}

resource "aws_security_group_rule" "out" {
  type      = "egress"
  from_port = 5432
  to_port   = 5432
  # ok: terraform-open-port
  cidr_blocks = ["0.0.0.0/0"]
}

resource "aws_vpc_security_group_ingress_rule" "ssh" {
  # ruleid: terraform-open-port
  cidr_ipv4 = "0.0.0.0/0"
  from_port = 22
  to_port   = 22
}

resource "google_compute_firewall" "ssh" {
  allow {
    protocol = "tcp"
    ports    = ["80", "22"]
  }
  # ruleid: terraform-open-port
  source_ranges = ["0.0.0.0/0"]
}

resource "google_compute_firewall" "web" {
  allow {
    protocol = "tcp"
    ports    = ["80", "443"]
  }
  # ok: terraform-open-port
  source_ranges = ["0.0.0.0/0"]
}

resource "azurerm_network_security_group" "app" {
  security_rule {
    access                 = "Allow"
    destination_port_range = "22"
    # ruleid: terraform-open-port
    source_address_prefix = "*"
  }
  security_rule {
    access                 = "Deny"
    destination_port_range = "*"
    # ok: terraform-open-port
    source_address_prefix = "*"
  }
}
