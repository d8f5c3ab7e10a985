resource "aws_db_instance" "main" {
  # ruleid: terraform-unencrypted-storage
  storage_encrypted = false
  # ruleid: terraform-literal-password
  password = "changeme"
}

resource "aws_db_instance" "other" {
  # ok: terraform-unencrypted-storage
  storage_encrypted = true
  # ok: terraform-literal-password
  password = var.db_password
}

variable "db_password" {
  # ruleid: terraform-literal-password
  default = "changeme"
}

resource "azurerm_storage_account" "files" {
  # ruleid: terraform-weak-transport
  https_traffic_only_enabled = false
  # ok: terraform-weak-transport
  min_tls_version = "TLS1_2"
}
